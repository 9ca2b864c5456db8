"""One action before the referee: who does it, where, and what kind of deed it is."""

import re
from functools import cached_property
from typing import Any

from agent.referee import deeds, difficulty, examples, likeness, pleading, stakes, wording
from agent.referee.deeds import ATTACKS, SOCIAL
from agent.referee.hearing import Hearing
from rules import games
from rules.base import DIFFICULTIES, Difficulty
from rules.calls import CallFor
from rules.game import Game
from rules.story.mission import Person
from rules.story.view import in_play

_HE = wording.pattern(r"\b(?:he|him|his|man|\w{3,}(?<!wo)man|guy|boy|fellow|sir|mister|mr|priest|monk)\b")
_SHE = wording.pattern(
    r"\b(?:she|her|hers|\w*woman|girl|lady|madam|ma'am|miss|mrs|mother|widow|nun|waitress|\w*maid)\b"
)
_ANYONE = wording.pattern(r"\b(?:them|they|you|everyone|person|people|the \w+ one)\b")
_DESCRIBED = wording.pattern(r"\b(?:man|woman|guy|girl|boy) (?:in|with) ")
_SWAY = {"hostile": 1, "friendly": -1, "loyal": -1}
SPEECH = ("inquiry", "chat", "ploy")
_OPPOSED = (*SOCIAL, *ATTACKS, "steal")


class Case:
    def __init__(self, hearing: Hearing) -> None:
        self.hearing, self.state = hearing, hearing.state
        self.game: Game[Any] = games.load(self.state.game)
        self.text = wording.tidy(hearing.text)
        usual = self.game.acting(self.state) or in_play(self.state)
        self.actor, self._unnamed = self._subject(usual)
        # Commands name their actor only when the rules would assume another.
        self.who = None if self.actor == usual == self.state.story.spotlight else self.actor
        self.scene = self.state.scene_of(self.actor)
        present = self.state.present(self.actor) if hearing.prepared else []
        self.people = {key: self.state.mission.people[key] for key in present}

    @property
    def names_actor(self) -> bool:
        return self._unnamed != self.text

    def _subject(self, usual: str) -> tuple[str, str]:
        for name in self.state.sheets if self.hearing.prepared else ():
            called = "|".join(map(re.escape, {name, *name.split()}))
            lead = rf"(?:(?:I )?(?:have|tell|send|get|let|ask) (?:{called}) (?:to )?(?!about|what|if|the|my)(?=\w)"
            if found := re.match(
                rf"{lead}|(?:as )?(?:{called})[:,]? (?!and\b|.*\?))", self.text, re.IGNORECASE
            ):
                rest = self.text[found.end() :]
                if found[0].casefold().startswith(name.split()[0].casefold()) or examples.verb(
                    rest.split()[0]
                ):
                    return name, rest
        return usual, self.text

    @cached_property
    def deed(self) -> deeds.Deed:
        # The examples know nobody by name, and a strange word only blurs the deed.
        text = self._unnamed
        for person in self.people.values():
            names = "|".join(re.escape(word) for word in person.name.split() if word[0].isupper())
            if names:
                text = re.sub(
                    rf"(?:\b(?:the )?(?:{names})\b ?)+(?<! )('s)?", _pronoun, text, flags=re.IGNORECASE
                )
        deed = deeds.read(text, self.hearing.circumstances)
        if deed.pressed and self.hearing.prepared and not pleading.demands(text):
            # “Can you stand?” and “let us go” sound like pleas, but are put to someone in the story.
            voice = examples.sorter("voices").classify(self.text)
            deed = deed if voice["risky"] + voice["trivial"] > 0.3 else deeds.as_said(text)
        told = deeds.read(self._unnamed) if deed.pressed and text != self._unnamed else deed
        goal = told.goal if deed.pressed else deeds.as_goal(self.text)
        return deeds.Deed(goal, deed.words, deed.chances, deed.pressed, deed.empty)

    def take_as_risky(self) -> None:
        """Settles that there is a roll, so that the deed is whichever rolled kind it is most like."""
        spoken = self.speech > 0.6 and self.people and not self.deed.pressed
        self.deed = deeds.among(self.deed, SOCIAL if spoken else tuple(examples.methods(self.game.id)))
        for name in ("opponent", "method"):
            vars(self).pop(name, None)

    @cached_property
    def voice(self) -> dict[str, float]:
        """How the line is meant, by the labels of `voices.yaml`."""
        return examples.sorter("voices").classify(self.deed.goal if self.deed.pressed else self.text)

    @property
    def speech(self) -> float:
        return sum(self.voice[label] for label in SPEECH)

    @cached_property
    def words(self) -> str:
        """The deed with its names but no subject or pleading."""
        return wording.bare(self.deed.goal if self.deed.pressed else self._unnamed)

    def named_in(self, text: str) -> str | None:
        """The person here whom `text` mentions first, by name or by role."""
        said = likeness.stems(text)
        names = {key: likeness.keywords(person.name) for key, person in self.people.items()}
        # “Guard 2” is not “Guard”.
        whole = [key for key, words in names.items() if words <= set(said) and any(map(str.isdigit, words))]
        roles = {
            key: examples.callings(wording.noun(person.role).rpartition(" ")[2])
            for key, person in self.people.items()
        }
        found = (key for marks in (names, roles) for stem in said for key in marks if stem in marks[key])
        return next(iter(whole), None) or next(found, None)

    def meant_by(self, text: str) -> str | None:
        """The person here whom `text` names, or points to with a word such as “her”."""
        if named := self.named_in(text):
            return named
        if mark := likeness.keywords(wording.named_after(_DESCRIBED, text)):
            # “The man in the raincoat” is not whichever man is at hand.
            told = {key: likeness.keywords(f"{p.role} {p.cover}") for key, p in self.people.items()}
            if not re.search(r"\bin (?:the|his|her) (?:face|head|chest|gut|back|leg|arm|ribs|jaw)", text):
                return next((key for key in told if mark & told[key]), None)
        he, she = _HE.search(text), _SHE.search(text)
        if not (he or she or _ANYONE.search(text)):
            return None
        wanted = bool(she) - bool(he)
        fitting = [key for key, person in self.people.items() if _femininity(person) * wanted >= 0]
        return (
            self.state.story.talking_to
            if self.state.story.talking_to in fitting
            else next(iter(fitting), None)
        )

    @cached_property
    def opponent(self) -> str | None:
        if self.deed.kind not in _OPPOSED:
            return self.named_in(self.words) if self.deed.kind == "sneak" else None
        talking = self.state.story.talking_to
        implied = talking if self.deed.kind in SOCIAL and talking in self.people else None
        sole = next(iter(self.people)) if self.deed.kind in SOCIAL and len(self.people) == 1 else None
        # “Con the night clerk” is not aimed at whoever happens to be here.
        others = (
            examples.sorter("nouns").label(noun) == "person" for noun in wording.nouns(self.words) if noun
        )
        return self.meant_by(self.words) or (
            None if not (implied or sole) or any(others) else implied or sole
        )

    @cached_property
    def method(self) -> str:
        return deeds.method(self.game.id, self.deed)

    @property
    def method_chance(self) -> float:
        return deeds.method_chances(self.game.id, self.deed)[self.method]

    @cached_property
    def lean(self) -> float:
        return difficulty.lean(self.deed, self.hearing.circumstances)

    def call(self, using: str | None = None, lean: float | None = None) -> CallFor:
        """The call for this deed when nothing is prepared for it."""
        using, scene = using or self.method, self.hearing.circumstances
        methods = examples.methods(self.game.id)
        name = next((kind for kind in self.deed.chances if methods.get(kind) == using), "brace")
        level: Difficulty = difficulty.grade(self.lean if lean is None else lean, described=bool(scene))
        why = difficulty.reason(self.deed, scene, level)
        if self.opponent and name in ("lie", "persuade", "charm", "perform"):
            attitude = self.state.attitude(self.opponent)
            if sway := _SWAY.get(attitude):
                level = DIFFICULTIES[max(1, min(4, DIFFICULTIES.index(level) + sway))]
                why = f"{self.people[self.opponent].name} is {attitude}"
        return self.game.call_command(
            actor=self.who,
            using=using,
            difficulty=level,
            risk=examples.kinds()[name].risk,
            goal=self.deed.goal,
            why=why,
            against=self.opponent,
            stakes=stakes.of_failure(self, name),
            payoff=stakes.of_success(self, name),
            prize=stakes.prize(self) or None,
        )


def _pronoun(name: re.Match[str]) -> str:
    return "his" if name[1] else "him"


def _femininity(person: Person) -> int:
    """Above 0 if the mission writes of them as “she”, below 0 if as “he”, and 0 if it does not tell."""
    about = f"{person.voice} {person.cover} {person.wants} {person.secret}"
    return femininity(f"{person.name} {person.role}") or femininity(about)


def names_someone(text: str) -> bool:
    return bool(_HE.search(text) or _SHE.search(text))


def femininity(text: str) -> int:
    return len(_SHE.findall(text)) - len(_HE.findall(text))
