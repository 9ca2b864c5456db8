"""What the narrator is reminded of: typed facts, and notes of older turns."""

import time
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING

from agent.play.notes import naming, passages, words_of
from knowledge.saves.store import Save
from knowledge.saves.turn import Turn
from rules.state import Fact, State

if TYPE_CHECKING:
    from agent.play.notebook import Notebook


def outdates(before: State, after: State) -> list[str]:
    """Subjects on which what was said earlier no longer holds: a fact replaced or struck out, or a death."""
    old, new = before.story.facts, after.story.facts
    subjects = [name for name, sheet in after.sheets.items() if sheet.dead and not before.sheets[name].dead]
    if old is not new:
        subjects += [f.subject for key, f in old.items() if key not in new or new[key].text != f.text]
        subjects += [f.subject for key, f in new.items() if key not in old and f.text.endswith(" is dead.")]
    return subjects


def gist(turn: Turn) -> str:
    """A turn in brief, with no dice and no scenery."""
    return " ".join(speaker + note.with_result for speaker, note in passages(turn) if note.text)


def forget(campaign_id: str) -> None:
    """Removes a campaign's memory indexes, which are rebuilt if it is ever played again."""
    from agent.play.notebook import index_of
    from agent.referee import likeness

    for encoder in (likeness.DEEP, likeness.QUICK):
        index_of(campaign_id, encoder).drop()


class Memory:
    def __init__(self, save: Save) -> None:
        self._save = save

    @cached_property
    def _notebook(self) -> Notebook:
        from agent.play.notebook import Notebook

        return Notebook(self._save)

    def catch_up(self) -> None:
        """Indexes every turn so far. It is called while the player reads."""
        while self._notebook.catch_up():
            # Locks are not fair, so a waiting search needs a gap to get in.
            time.sleep(0.005)

    def facts(self, state: State, about: str, limit: int) -> list[Fact]:
        """The unpinned facts that bear on `about`, best first."""
        words = words_of(about)
        scored = []
        for age, fact in enumerate(state.story.facts.values()):
            named = bool(naming(fact.subject).search(about)) or (fact.kind == "promise" and "promis" in words)
            shared = len(words & words_of(fact.text))
            if not fact.pinned and (named or shared >= 2):
                scored.append((2 * named + shared, age, fact))
        best = (fact for *_, fact in sorted(scored, key=lambda row: row[:2], reverse=True))
        return list(islice((fact for fact in best if not self._notebook.taken_back(fact, about)), limit))

    def recall(self, about: str, limit: int, *, before: int, unasked: bool = False) -> list[str]:
        """What was said and done earlier that bears on `about`, best first. None is undone or outdated.

        `unasked` leaves out idle deeds, which are worth finding only when the player looks for them.
        """
        return self._notebook.recall(about, limit, before, unasked) if words_of(about) else []
