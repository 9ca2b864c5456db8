"""The rules' words about a character, said to their player: “Ada is hurt” is “You are hurt”."""

import re
from collections.abc import Iterable

from agent.play.deed import bare

_QUOTED = re.compile(r"(“[^”]*”)")
_GENDERED = re.compile(r"\b(?:he|she|him|his|her|himself|herself)\b", re.I)
_OPENING = r"(?:^|[.!?] )$"
# What can stand before a name that is the subject of the next verb.
_CLAUSE = re.compile(
    rf"{_OPENING}|(?:[:,;]|, and|\b(?:but|while|until|as|before|when|so|that|later|where|[Ww]hat)) $"
)
_ADVERB = r"(?:now |still |barely |for once )?"
_FIRST_VERB = re.compile(rf" ({_ADVERB})([a-z]+s)\b")
# A word that follows a plural with no comma, as in “eyes and ears”, is another noun.
_NEXT_VERB = re.compile(rf"(?<![a-z][^su]s)( (?:and|but|then) {_ADVERB})([a-z]+[^su]s|is)\b")
_NEW_SUBJECT = re.compile(r"[.!?:;]|, (?:and|but) (?:it|the|there|they|a|[A-Z]\w*)\b|$")
_THEIR = {"their": "your", "themselves": "yourself"}


def addressed(text: str, name: str) -> str:
    """Quoted words stay as they are, and so does a text that calls anyone he or she, as that may be them."""
    parts = _QUOTED.split(text)
    if any(_GENDERED.search(part) for part in parts[::2]):
        return text
    parts[::2] = [_turned(part, name) for part in parts[::2]]
    return "".join(parts)


def _turned(text: str, name: str) -> str:
    mention = re.compile(rf"(?<!\w){re.escape(name)}(?!\w| [A-Z])(['’]s\b)?")
    done = ""
    while found := mention.search(text):
        done, text = done + text[: found.start()], text[found.end() :]
        if not found[1] and _CLAUSE.search(done):
            text = _agreeing(text)
        word = "your" if found[1] else "you"
        done += word.title() if re.search(_OPENING, done) else word
    return done + text


def _agreeing(rest: str) -> str:
    """What follows a subject that has become “you”, with the verbs of its clause changed to suit."""
    if verb := _FIRST_VERB.match(rest):
        rest = f" {verb[1]}{bare(verb[2])}{rest[verb.end() :]}"
    end = next(_NEW_SUBJECT.finditer(rest)).start()
    clause = _NEXT_VERB.sub(lambda m: m[1] + bare(m[2]), rest[:end])
    return re.sub(r"\b(?:their|themselves)\b", lambda m: _THEIR[m[0]], clause) + rest[end:]


def with_articles(text: str, names: Iterable[str]) -> str:
    """Someone known only by their kind, or as “The” something, is “the Demon” inside a sentence."""

    def article(found: re.Match[str]) -> str:
        return f"{'The' if re.search(_OPENING, found.string[: found.start()]) else 'the'} {found[1]}"

    for name in names:
        text = re.sub(rf"\b(?:[Tt]he )?({re.escape(name.removeprefix('The '))})\b(?! \d)", article, text)
    return text
