"""Taking a player's sentence apart: its clauses, and the thing or person it names."""

import re


def pattern(source: str) -> re.Pattern[str]:
    """Any case. A line break and its indent are only layout, and a space is a space."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


QUOTE = re.compile(r'"[^"]+"')
_BREAK = pattern(
    r"""("[^"]+")|(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bSt)[.!;:]+(?:\s+|$)|(?<=\?)\s+|,\s+|\s+[-–]+\s+|[—\[\]()]
    |\s+(?:so(?! that| as| he| she| they| it| nobody| no one)|because|since|therefore|which means|but|(?:and )?then)\s+
    |\s+and\s+(?=(?:I|it|we|let|just)\b)"""
)
_JOINT = pattern(r" (?:and|so|to(?= (?:see|find|check|get|look|make|hear)\b)) ")
_OPENING = pattern(
    r"""^(?:(?:ok(?:ay)?|well|alright|right|now|so|and|then|next|fine|um+|hmm+|actually|instead|first)\b[, ]+)*
    (?:(?:(?:can|could|may|shall) (?:i|we)|let'?s|let (?:me|us)|(?:i|we)(?:'ll|'d|'m|'re|'ve| will| would| am| are)?
    |(?:my|the) (?:character|operator|hero|player|pc)|s?he|they)\s)?
    (?:(?:just|also|now|then|simply|still) )?
    (?:(?:try|tries|trying|attempts?|wants?|like|going|decides?|starts?|begins?|proceeds?|need) (?:to|and)\s
    |gonna |wanna )?"""
)
_PHRASE_END = pattern(
    r"""\s+(?:and|to|for|from|off|with|about|if|whether|what|where|who|why|when|how|that|which|so|while|before|after
    |on|in|into|at|by|as|out|alone|again|now|next|instead|too|together|there|here|behind|down|up|first|myself
    |without|until|then|we|I|it|he|she|they|my|the|an?)\b.*|(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bSt)[,.;:!?"].*"""
)
_DETERMINER = pattern(
    r"""^(?:(?:the|an?|my|our|his|their|some|that|this|those|one of|nearest|nearby|closest|another
    |her(?! (?:about|if|wh\w+|how|to|for|that|the|my|I|we)\b))\s+)+"""
)
_QUESTION = pattern(
    r"""^(?:(?:who|what|where|why|how|which|whose)\b|(?:when )?(?:did|do|does|is|are|was|were|have|has|can|could|will
    |would) (?:you|he|she|they|there|anyone|anybody)\b)"""
)
_RECALLING = pattern(
    r"""\b(?:wh\w+|how)\b[^.?!]*\b(?:(?:did|was|were|had) (?:I|we)|(?:I|we) (?:\w+ed|left|told|gave|said|hid|put|owe))\b
    |\bwhat(?:'s| is| was) (?:my|our)\b|\bremind me\b(?! to| that)"""
)


def tidy(text: str) -> str:
    return " ".join(text.translate(str.maketrans("“”‘’", "\"\"''", "*")).split())


def bare(text: str) -> str:
    """The deed alone, as in “climb the wall” for “OK, I'll try to climb the wall.”"""
    return _OPENING.sub("", text.strip()).rstrip(".! ") or text


def clauses(text: str) -> list[str]:
    """Quoted speech stays whole."""
    parts = (part.strip(" ,") for part in _BREAK.split(text) if part)
    return [part for part in parts if re.search(r"\w", part)]


def pieces(text: str) -> list[str]:
    """Clauses, with deeds parted from each other and from their purposes."""
    return [piece for clause in clauses(text) for piece in _JOINT.split(clause)]


def is_speech(text: str) -> bool:
    return bool(QUOTE.search(text))


def is_question(text: str) -> bool:
    return text.rstrip('"').endswith("?") or bool(_QUESTION.match(text))


def recalls(text: str) -> bool:
    """Whether the player asks about their own past, which memory answers and no mission can."""
    return bool(_RECALLING.search(text))


def noun(phrase: str) -> str:
    """The name that a phrase begins with, as in “old mill” for “the old mill to look for Sam”."""
    return _PHRASE_END.sub("", _DETERMINER.sub("", phrase.strip())).strip()[:60].strip().removesuffix(" of")


def named_after(lead: re.Pattern[str], text: str) -> str:
    found = lead.search(text)
    return noun(text[found.end() :]) if found else ""


def nouns(text: str) -> list[str]:
    """Each name that follows “the” or “a”."""
    return [noun(text[found.end() :]) for found in re.finditer(r"\b(?:the|an?) ", text)]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
