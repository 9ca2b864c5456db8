"""Checks each sentence before the player sees it, with no model call."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from agent.play import signs
from rules.command import Command
from rules.errors import Refusal
from rules.state import State
from rules.story.view import in_play, secret_words, word_pattern

_END = re.compile(r"(?<!\bM[rs])(?<!\bMrs)(?<!\bDr)(?<!\bSt)(?<!\b[A-Z])(?<!\.)[.!?][\"”]?(?=\s+[^a-z\s])|\n")
_HIDDEN = re.compile(r"<(think|thinking|tool_call|function\w*)\b.*?(?:</\1>|$)", re.S | re.I)
# Fields that point into the mission, and are never shown.
_IDS = ("obstacle", "topic", "clue", "clock", "detail")
_QUOTED = re.compile(r"[\"“][^\"”]*(?:[\"”]|$)")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")


def sentences(pieces: Iterable[str]) -> Iterator[str]:
    """Whole sentences from a stream. Speech stays together until its quotation closes."""
    text, done = "", 0
    for piece in pieces:
        text += piece
        clear = _HIDDEN.sub("", text).replace("*", "").replace("’", "'")
        for end in _END.finditer(clear, done):
            part = clear[done : end.end()]
            if end[0] == "\n" or len(re.findall(r'["“”]', part)) % 2 == 0:
                done = end.end()
                if part.strip():
                    yield part.strip()
    rest = _HIDDEN.sub("", text).replace("*", "").replace("’", "'")[done:].strip()
    # A reply that ran out of room is cut back to its last full stop.
    if whole := re.match(r".*[.!?][\"”]?", rest, re.S):
        yield whole[0] + '"' * (len(re.findall(r'["“”]', whole[0])) % 2)


def stems(text: str) -> set[str]:
    return {word[:5] for word in _WORD.findall(text.casefold()) if len(word) > 2}


def secrets_for(state: State, typed: str) -> re.Pattern[str]:
    """A word that the player has just used themselves gives nothing away."""
    return word_pattern(tuple(w for w in secret_words(state) if not word_pattern((w,)).search(typed)))


@dataclass
class Guard:
    """`known` is everything that the narrator was told, and `facts` the part that says what happened.

    `strict` suits a small model, which may add no name, find or death of its own.
    """

    state: State
    known: str
    facts: str
    said: str
    cue: str
    strict: bool
    recent: list[str] = field(default_factory=list)

    def fault(self, sentence: str, lead: str = "") -> str | None:
        """Why the sentence cannot be shown. `lead` is our own start of it, which is the player's wording."""
        own = sentence.removeprefix(lead)
        told = _QUOTED.sub(" ", sentence).removeprefix(lead)
        checks = (
            ("syntax", lambda: signs.SYNTAX.search(own) or self._names_an_id(own)),
            ("secret", lambda: secrets_for(self.state, self.said).search(sentence)),
            (
                "left out",
                lambda: word_pattern(tuple(t.removesuffix("s") for t in self.state.story.avoid)).search(own),
            ),
            ("dice", lambda: self._new(signs.DICE, own) or signs.SCORE.search(own)),
            (
                "number",
                lambda: (
                    set(re.findall(r"\d+", signs.SCENERY.sub("", own))) - set(re.findall(r"\d+", self.known))
                ),
            ),
            ("plays the character", lambda: self._plays(told, sentence)),
            ("against the dice", lambda: self._contradicts(told)),
            (
                "against the sheet",
                lambda: self._new(signs.HURT, told, self.facts) or self._raises_the_dead(told),
            ),
            ("invention", lambda: self.strict and self._invents(own, told)),
            ("filler", lambda: signs.ASKS.search(told)),
            ("parroting", lambda: self.strict and self.cue == "talk" and self._parrots(own, lead)),
            ("repetition", lambda: self._repeats(own)),
        )
        return next((reason for reason, check in checks if check()), None)

    def _new(self, pattern: re.Pattern[str], text: str, source: str | None = None) -> bool:
        """Whether the text has this kind of thing in it and its source has none."""
        return bool(pattern.search(text)) and not pattern.search(self.known if source is None else source)

    def _names_an_id(self, text: str) -> bool:
        mission = self.state.mission
        ids = {
            *mission.scenes,
            *mission.people,
            *mission.clues,
            *(k for s in mission.scenes.values() for k in s.obstacles),
        }
        return any(word in ids and word not in self.known for word in re.findall(r"\w+(?:-\w+)+", text))

    def _plays(self, told: str, sentence: str) -> bool:
        if re.search(r"\bI\b|\bmy\b|\bwe\b", told, re.I) or signs.FEELS.search(told):
            return True
        names = "|".join(re.escape(name.split()[0]) for name in self.state.sheets)
        speaker = rf"\b(?:you|{names})(?: \w+ly)? (?:{signs.SPEAKS})\w*\b|\b(?:{names}):"
        if told != sentence and re.search(r'["“]', sentence) and re.search(speaker, told, re.I):
            return True
        allowed = stems(f"{self.said} {self.facts}")
        verbs = [verb.casefold() for verb in signs.YOU.findall(told)]
        verbs += re.findall(rf"\b(?:{names}) (?:\w+ly )?([a-z]+[^s\W])s\b", told) if self.strict else []
        # A large model words the player's own deed afresh, so only a small one is held to their verbs.
        if not self.strict:
            return any(
                verb in ("decide", "choose", "agree", "promise") and verb[:5] not in allowed for verb in verbs
            )
        return any(verb not in signs.BEFALLS and verb[:5] not in allowed for verb in verbs)

    def _contradicts(self, told: str) -> bool:
        if self.cue == "held":
            return bool(signs.WON.search(told) or re.search(r"(?<!at )\byou\b", told, re.I))
        if self.cue == "failure":
            return self._new(signs.WON, told, self.facts)
        lost = signs.LOST if self.strict else signs.PLAINLY_LOST
        return self.cue == "success" and self._new(lost, told, self.facts)

    def _raises_the_dead(self, told: str) -> bool:
        state = self.state
        dead = [p.name for key, p in state.mission.people.items() if f"{key}.dead" in state.story.marks]
        dead += [name for name, sheet in state.sheets.items() if sheet.dead]
        names = tuple(name for name in dead if name not in self.facts)
        return bool(word_pattern(names).search(told)) and not re.search(r"dead|body|corpse|lies|still", told)

    def _invents(self, own: str, told: str) -> bool:
        known = self.known.casefold()
        names = re.findall(r"(?<=[a-z,] )[A-Z][a-z]{2,}", own)
        if any(name.casefold() not in known for name in names):
            return True
        # Quoted words that nobody speaks are writing, and writing is a clue.
        if (
            self.cue != "talk"
            and '"' in own
            and (self.cue == "held" or not re.search(rf"\b(?:{signs.SPEAKS})", told))
        ):
            return True
        if signs.TESTIMONY.search(own) or (self.cue == "talk" and self._brings_up_someone(own)):
            return True
        peopled = self.state.scene_of(in_play(self.state)).invented
        if not peopled and any(someone.casefold() not in known for someone in signs.SOMEONE.findall(told)):
            return True
        # A small model tends to take the player for one of the other people in the scene.
        called = re.findall(r", ((?:[A-Z]\w+\.? ?)+)[.,!?]", own) if self.cue == "talk" else []
        if any(name.split()[-1] not in " ".join(self.state.sheets) for name in called):
            return True
        return (
            self._new(signs.FINDS, told, self.facts)
            or self._new(signs.DEATH, signs.SWITCHED_OFF.sub("", own))
            or self._upheaval(told)
        )

    def _brings_up_someone(self, speech: str) -> bool:
        """Small talk that turns, unasked, to one of the story's absent people is a clue that nobody wrote."""
        here = self.state.present(in_play(self.state))
        absent = (p.name for key, p in self.state.mission.people.items() if key not in here)
        names = word_pattern(tuple(w for name in absent for w in name.split() if w.istitle() and len(w) > 3))
        return any(name.casefold() not in self.said.casefold() for name in names.findall(speech))

    def _upheaval(self, told: str) -> bool:
        return any(
            word.casefold()[:4] not in f"{self.said} {self.facts}".casefold()
            for word in signs.UPHEAVAL.findall(told)
        )

    def _parrots(self, own: str, lead: str) -> bool:
        """A lead that has begun the speech, as “I couldn't tell you” does, is meant to repeat the question."""
        words = stems(own)
        return lead.endswith('"') and len(words & stems(self.said)) > max(2, 0.6 * len(words))

    def _repeats(self, own: str) -> bool:
        said = re.findall(r"[a-z']{4,}", own.casefold())
        clauses = [part.strip() for part in re.split(r'[,.!?;"]', own.casefold()) if len(part.split()) > 2]
        if any(said.count(word) > 2 for word in said) or len(set(clauses)) < len(clauses):
            return True
        words = stems(own)
        return len(words) > 3 and any(len(words & stems(other)) >= 0.75 * len(words) for other in self.recent)


def vetted(command: Command, state: State, typed: str) -> Command:
    """The referee may see secrets, so its own words are checked too.

    A bad aside is left out. A bad name or fact is refused, so that the referee can try again.
    """
    secrets, fields = secrets_for(state, typed), type(command).model_fields
    changes = {}
    for name, value in command.__dict__.items():
        if not isinstance(value, str) or name in _IDS or value in typed or _is_id(value, state):
            continue
        if secrets.search(value) or (" " in value and signs.SYNTAX.search(value)):
            if fields[name].is_required() and name != "reason":
                raise Refusal("table.overrule", f"The {name} would show the player a secret or tool syntax.")
            changes[name] = typed if name == "goal" else "" if name == "reason" else fields[name].default
    return command.but(**changes) if changes else command


def _is_id(value: str, state: State) -> bool:
    return value in state.mission.scenes or value in state.mission.people
