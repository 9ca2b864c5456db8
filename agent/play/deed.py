"""The player's words turned round, so that narration starts from what they did: “I pick it” is “You pick it”."""

import re
from dataclasses import dataclass

_SECOND = {
    "i": "you",
    "i'm": "you're",
    "i'll": "you'll",
    "i've": "you've",
    "i'd": "you'd",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "we": "you",
    "we're": "you're",
    "we'll": "you'll",
    "us": "you",
    "our": "your",
    "ourselves": "yourselves",
}
_PRONOUN = re.compile(
    r"\b(?:I am|I was|I'(?:m|ll|ve|d)|we'(?:re|ll)|I|me|myself|my|we|us|ourselves|our)\b", re.I
)
_FILLER = re.compile(
    r"^(?:(?:ok(?:ay)?|right|alright|fine|well|so|then|now|next|first|and|please|come on|hmm+)\b[,.]?\s+)+",
    re.I,
)
_INTENT = re.compile(
    r"^(?:(?:can|could|may) (?:I|we)|let's|let me|(?:I|we)(?:'m| am|'re| are) (?:going|trying) to"
    r"|(?:I|we)(?:'d| would) like to"
    r"|(?:I|we)(?:'ll| will)?(?: (?:try|attempt|want|decide|start|begin) (?:to|and))?|(?:try|attempt) to)\s+",
    re.I,
)
# Words that cannot begin a plain present-tense deed.
_NO_VERB = frozenset(
    """a an the this that these those it its it's there there's he she they his her their you your my our i i'm i've
    i'd we what what's who who's where where's when why how which is are was were am do does did don't can can't could
    would should have has had hello hi hey yes no thanks sorry with using while after before as if in on at from to for
    by just already gonna wanna got went took made ran saw gave threw broke found said told came hid shot really think
    know feel hope guess need good excuse""".split()  # noqa: SIM905
)
_BREAK = re.compile(r"(?<=[.!?])(?<!Mr\.)(?<!Mrs\.)(?<!Dr\.)(?<!Ms\.)\s+|[;:]\s+")
_MAX_WORDS = 28


@dataclass(frozen=True)
class Deed:
    """`phrase` can follow “try to”. It is empty when the words are not a simple deed, such as a question."""

    phrase: str
    subject: str = "You"

    def done(self) -> str:
        return f"You {self.phrase}" if self.subject == "You" else f"{self.subject} goes to {self.phrase}"

    def won(self) -> str:
        return self.done() if self.subject == "You" else f"{self.subject} manages to {self.phrase}"

    def tried(self) -> str:
        return f"{self.subject} {'try' if self.subject == 'You' else 'tries'} to {self.phrase}"

    def reach(self) -> str:
        return "You reach" if self.subject == "You" else f"{self.subject} reaches"

    def lost(self) -> str:
        return f"{self.tried()}, but"


def deed_of(text: str, *, names: tuple[str, ...] = (), other: str | None = None) -> Deed:
    """`names` are the party's. `other` is the one who acts, if it is not the character being played."""
    subject = other or "You"
    parts = _BREAK.split(re.sub(r'["“][^"”]*["”]', ". ", text.strip().replace("’", "'")).strip(". "))
    # The deed is the sentence that says “I”, less any “while he looks away” before it.
    first = next((part for part in parts if re.match(r"I\b", part)), parts[0])
    first = re.sub(
        r"^(?:while|when|as|once|after|before|with|using|next time|soon as|\w+ly,)\b.+?\b(?=I )",
        "",
        first,
        flags=re.I,
    )
    first = re.sub(r"(?<=\band) try to\b|(?<=\bto) try and\b", "", _FILLER.sub("", first))
    if not first.startswith("I") and (later := re.search(r", (I \w.*)", first)):
        first = later[1]
    first = re.split(r", (?=I\b|it's\b)", first)[0]
    phrase = (
        _INTENT.sub("", first).removeprefix("just ") if _INTENT.match(first) else _imperative(first, names)
    )
    words = re.sub(r"\b(?:and )?(?:say|says|ask|shout|whisper),?$", "", phrase.rstrip(".!?, ")).split()
    verb = next(
        (word.casefold() for word in words if not word.endswith("ly") or word in ("fly", "apply")), "a"
    )
    tensed = verb.endswith(("ed", "ing")) and len(verb) > 5 and not verb.endswith("eed")
    if verb in _NO_VERB or tensed or not verb.replace("-", "").isalpha() or len(words) > _MAX_WORDS:
        return Deed("", subject)
    words[0] = words[0].casefold()
    turned = _PRONOUN.sub(_turn, " ".join(words))
    return Deed(re.sub(r"\byour\b", "their", turned) if other else turned, subject)


def _imperative(text: str, names: tuple[str, ...]) -> str:
    """“Pick the lock” stands as it is, and “Bo picks the lock” loses its subject."""
    head, _, rest = text.partition(" ")
    if any(head.rstrip(",").casefold() == name.split()[0].casefold() for name in names):
        rest = re.sub(r"^[A-Z]\w+ ", "", rest)
        verb, _, rest = re.sub(r"^(?:tries|attempts) to ", "", rest).partition(" ")
        if re.search(r"\b(?:and|then) \w+s\b", rest):
            return ""
        return f"{bare(verb)} {rest}"
    return "" if text.endswith("?") or head.endswith(",") or re.fullmatch(r"\w+[^su]s", head) else text


def _turn(match: re.Match[str]) -> str:
    word = match[0].casefold()
    return {"i am": "you are", "i was": "you were"}.get(word) or _SECOND[word]


def bare(verb: str) -> str:
    irregular = {"is": "are", "has": "have", "was": "were"}
    plain = re.sub(r"(?<=ss|sh|ch|.x|.o)es$|(?<=\w\w[^s])s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return irregular.get(verb, plain)
