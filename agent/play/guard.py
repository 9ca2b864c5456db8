"""Checks each sentence before the player sees it, with no model call."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rules.command import Command
from rules.state import State
from rules.story.view import secret_words, word_pattern

_END = re.compile(
    r"(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bDr)(?<!\bSt)(?<!\b[A-Z])(?<!\.)[.!?][\"”]?(?=\s+[^a-z\s])|\n"
)
_HIDDEN = re.compile(r"<(think|thinking|tool_call|function\w*)\b.*?(?:</\1>|$)", re.S | re.I)
_QUOTED = re.compile(r"[\"“][^\"”]*(?:[\"”]|$)")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")


def _any(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.I)


_SYNTAX = re.compile(
    r"[<>{}\[\]|`#\\]|\w_\w|(?:^|\s)/\w|https?:|^(?:narrator|gm|gr|player|user|assistant|result|scene|note)\b.{0,12}:",
    re.I,
)
_DICE = _any(
    r"\d*d(?:4|6|8|10|12|20|100)|dice|re-?roll\w*|roll(?:s|ed)? (?:an? |of )?\d+|your roll|(?:make|need)s? an? \w* ?(?:roll|check|save|test)"
    r"|saving throw|hit points?|(?:target|difficulty) (?:score|number)|natural (?:twenty|one|\d+)|critical (?:success|failure|hit)"
    r"|the player|game (?:master|runner)|as an ai|language model"
)
_SCORE = re.compile(
    r"\b(?:\d+|one|two|three|four|five|six|ten)(?: points? of| more)? (?:energy|stress|conviction|damage|health|fortune|fate points?|hp)\b"
    r"|\b(?:energy|stress|conviction|health) (?:is|drops|falls|rises|goes|now)\b",
    re.I,
)
# A year, a time of day or a label such as “Room 12” is scenery. Other numbers could pass for clues or dice.
_SCENERY = re.compile(
    r"\b(?:1[89]|2[01])\d\ds?\b|\b\d\d?[:.]\d\d\b|\b\d\d? ?(?:[ap]\.?m\b|o'clock)|\b[A-Z][a-z]+ \d{1,3}\b"
)
_ASKS = _any(
    r"what (?:do|will|would) you (?:do|like|want)|what happens next|the choice is yours|what's your (?:next )?move"
)
_WON = _any(
    r"succeed\w*|successful\w*|manages? to|it works|gives way|(?:swings|clicks|pops|springs|creaks|bursts) open|unnoticed|unseen|just in time|with ease"
)
_LOST = _any(
    r"fail\w*|but|in vain|no use|to no avail|won't|doesn't|does not|refuses?|unable|can't|cannot|too (?:late|slow|heavy|strong)|stuck|jammed|only to|however"
)
_HURT = _any(
    r"you(?:'re| are) (?:hurt|wounded|injured|bleeding|shot|hit)|your (?:own )?(?:blood|wound)|(?:cuts?|stabs?|shoots?|hits?|wounds?|burns?|slices?|breaks?) (?:into )?your?|you (?:bleed|die|collapse|black out|pass out)"
)
_DEATH = _any(r"dies|died|dead|killed|kills|corpse|lifeless")
_FINDS = _any(
    r"you (?:find|discover|uncover|learn)|reveal(?:s|ing)? (?:a|an|that)|hidden|secret|clue|(?:hands|gives|offers) you|it (?:reads|says)|a (?:\w+ )?(?:note|key|map|letter|diary|message|code)"
)
_YOU = re.compile(
    r"(?:^|[,;:—] ?|\b(?:and|as|but|then|so|before|while|when|until) )you(?:'ll|'ve|'d)? (?:\w+ly |then |also |now |just )?(\w+)",
    re.I,
)
# What may befall a character, as opposed to what only their player may have them do, say or feel.
_BEFALLS = frozenset(
    """see hear smell taste notice spot glimpse catch are can cannot do don have get lose slip stumble trip miss land
    fall were stand sit wait watch look work go pass reach arrive finish""".split()  # noqa: SIM905
)
_FEELS = re.compile(
    r"\byou(?:'re| are| feel| can't help)\b(?! (?:the|it|its|his|her|their|in|on|at|by|standing|still|alone|left|able|too))"
    r"|\byour (?:heart|mind|thoughts|curiosity|instincts|gut|resolve)\b|\byou(?:rself)? (?:wonder|think|know|realis|realiz|decid|remember|hope|need|must|should|want)",
    re.I,
)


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
            ("syntax", lambda: _SYNTAX.search(own) or self._names_an_id(own)),
            ("secret", lambda: secrets_for(self.state, self.said).search(sentence)),
            (
                "left out",
                lambda: word_pattern(tuple(t.removesuffix("s") for t in self.state.story.avoid)).search(own),
            ),
            ("dice", lambda: self._new(_DICE, own) or _SCORE.search(own)),
            (
                "number",
                lambda: set(re.findall(r"\d+", _SCENERY.sub("", own))) - set(re.findall(r"\d+", self.known)),
            ),
            ("plays the character", lambda: self._plays(told, sentence)),
            ("against the dice", lambda: self._contradicts(told)),
            ("against the sheet", lambda: self._new(_HURT, told, self.facts) or self._raises_the_dead(told)),
            ("invention", lambda: self.strict and self._invents(own, told)),
            ("filler", lambda: _ASKS.search(told)),
            ("repetition", lambda: self._repeats(own)),
        )
        return next((reason for reason, check in checks if check()), None)  # type: ignore[no-untyped-call]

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
        if re.search(r"\bI\b|\bmy\b|\bwe\b", told, re.I) or _FEELS.search(told):
            return True
        names = "|".join(re.escape(name.split()[0]) for name in self.state.sheets)
        speaker = rf"\b(?:you|{names})(?: \w+ly)? (?:say|ask|repl|answer|whisper|shout|mutter|call|tell|add)\w*\b|\b(?:{names}):"
        if told != sentence and re.search(r'["“]', sentence) and re.search(speaker, told, re.I):
            return True
        allowed = stems(f"{self.said} {self.facts}")
        verbs = [verb.casefold() for verb in _YOU.findall(told)]
        verbs += re.findall(rf"\b(?:{names}) (?:\w+ly )?([a-z]+[^s\W])s\b", told) if self.strict else []
        # A large model words the player's own deed afresh, so only a small one is held to their verbs.
        if not self.strict:
            return any(
                verb in ("decide", "choose", "agree", "promise") and verb[:5] not in allowed for verb in verbs
            )
        return any(verb not in _BEFALLS and verb[:5] not in allowed for verb in verbs)

    def _contradicts(self, told: str) -> bool:
        if self.cue == "failure":
            return self._new(_WON, told, self.facts)
        lost = _LOST if self.strict else _any(r"you fail\w*|to no avail|in vain")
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
        return self._new(_FINDS, told, self.facts) or self._new(_DEATH, own)

    def _repeats(self, own: str) -> bool:
        words = stems(own)
        return len(words) > 3 and any(len(words & stems(other)) >= 0.75 * len(words) for other in self.recent)


def vetted(command: Command, state: State, typed: str) -> Command:
    """The referee may see secrets, so any text of its own that would show one, or a die, is taken out."""
    secrets = secrets_for(state, typed)
    changes = {}
    for name, value in command.__dict__.items():
        free = name in (
            "goal",
            "why",
            "stakes",
            "reason",
            "text",
            "role",
            "voice",
            "action",
            "success",
            "failure",
        )
        if (
            free
            and isinstance(value, str)
            and value not in typed
            and (secrets.search(value) or _SYNTAX.search(value))
        ):
            changes[name] = typed if name == "goal" else ""
    return command.but(**changes) if changes else command
