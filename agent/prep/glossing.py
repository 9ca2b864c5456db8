"""A mission's marks, gates and rolls in the words that a GR would use at the table."""

from collections.abc import Iterable, Mapping

from rules.base import listed
from rules.display import Card
from rules.prep import walk
from rules.prep.tables import capital
from rules.story.mission import Gated, Mission, Obstacle, Outcome

_FATES = {"failed": "fails", "tried": "is tried", "dead": "is dead", "gone": "is gone", "seen": "is seen"}


class Gloss:
    """Scenes and clues are numbered, and conclusions lettered, in the order of the file."""

    def __init__(self, mission: Mission) -> None:
        self.mission = mission
        self.scenes = {key: n for n, key in enumerate(mission.scenes, 1)}
        self.clues = {key: n for n, key in enumerate(mission.clues, 1)}
        self.conclusions = {key: chr(ord("A") + n % 26) for n, key in enumerate(mission.conclusions)}
        self._subjects = {key: f"“{o.action}”" for _, key, o in walk.obstacles(mission)}
        self._marks = {
            **{key: f"{name} succeeds" for key, name in self._subjects.items()},
            **{key: f"“{topic.ask}” is answered" for _, key, topic in walk.topics(mission)},
            **{key: f"scene {n} is reached" for key, n in self.scenes.items()},
            **{key: f"clue {n} is found" for key, n in self.clues.items()},
            **{key: f"conclusion {letter} is reached" for key, letter in self.conclusions.items()},
            **{key: f"“{clock.name}” is full" for key, clock in mission.clocks.items()},
        }
        self._subjects |= {key: person.name for key, person in mission.people.items()}
        self._awaited = {mark for _, mark in walk.awaited(mission)}

    def mark(self, mark: str) -> str:
        subject, _, fate = mark.rpartition(".")
        if subject in self._subjects:
            return f"{self._subjects[subject]} {_FATES.get(fate, f'is {fate}')}"
        return self._marks.get(mark, f"“{mark.replace('-', ' ')}” is marked")

    def _list(self, marks: Iterable[str], joiner: str) -> str:
        return listed(map(self.mark, marks), joiner)

    def gate(self, part: Gated) -> str:
        after = "; and ".join(filter(None, (self._list(part.needs, "and"), self._list(part.needs_any, "or"))))
        clauses = (after and f"once {after}", part.unless and f"until {self._list(part.unless, 'or')}")
        return capital(
            ", ".join(clause for clause in clauses if isinstance(clause, str) and clause)
        ) + "." * any(clauses)

    def effects(self, outcome: Outcome) -> str:
        """All that an outcome does but its text and clues."""
        mission = self.mission
        one = len(mission.clocks) == 1
        return "; ".join(
            [
                *(
                    f"{'clock' if one else mission.clocks[key].name} {n:+}"
                    for key, n in outcome.ticks.items()
                ),
                *[f"{outcome.harm} harm"] * (outcome.harm != "none"),
                *(f"gain {item}" for item in outcome.gain),
                *(f"lose {item}" for item in outcome.lose),
                *(f"{mission.people[key].name} is now {mood}" for key, mood in outcome.attitudes.items()),
                *(f"mark “{mark.replace('-', ' ')}”" for mark in outcome.marks if mark in self._awaited),
                *outcome.commands,
                *([f"go to scene {self.scenes[outcome.go]}"] if outcome.go else []),
                *["the mission ends"] * outcome.end,
            ]
        )

    def roll(self, obstacle: Obstacle, cards: Mapping[str, Card]) -> str:
        if obstacle.fight:
            return f"A fight with {listed(self.mission.people[key].name for key in obstacle.fight)}."
        if not obstacle.using:
            return "It happens unasked." if obstacle.sudden else "No roll."
        # Where the target is a character's own score, it differs from one to the next.
        target, *others = {card.target for card in cards.values()} or {obstacle.target}
        number = f", target {target}" if target is not None and not others else ""
        return f"{capital(obstacle.using)}, {obstacle.difficulty}{number}{', unasked' * obstacle.sudden}."

    def terms(self, obstacle: Obstacle, cards: Mapping[str, Card]) -> str:
        chances = ", ".join(
            f"{name} {card.odds:.0%}" for name, card in cards.items() if card.odds is not None
        )
        harm = f"Failure brings {obstacle.risk} harm." if obstacle.risk != "none" else ""
        why = obstacle.why and f"{obstacle.why.rstrip('.')}."
        stakes = obstacle.stakes and f"At stake: {obstacle.stakes}"
        return " ".join(filter(None, (chances and f"{chances}.", why, stakes, harm)))
