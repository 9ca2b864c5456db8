"""Taking a player's sentence apart: its clauses, its pleading, and the thing or person it names."""

import re


def pattern(source: str) -> re.Pattern[str]:
    """Any case. A line break and its indent are only layout, and a space is a space."""
    return re.compile(re.sub(r"\n\s*", "", source), re.IGNORECASE)


_QUOTE = re.compile(r'"[^"]+"')
_BREAK = pattern(
    r"""("[^"]+")|(?<!\bDr)(?<!\bMr)(?<!\bMrs)(?<!\bMs)(?<!\bSt)[.!;:]+(?:\s+|$)|(?<=\?)\s+|,\s+|\s+[-–—]+\s+|—|[\[\]()]
    |\s+(?:so(?! that| as| he| she| they| it| nobody| no one)|because|since|therefore|which means|but|and then|then)\s+
    |\s+and\s+(?=I\b|it\b|that\b|we\b)"""
)
_OPENING = pattern(
    r"""^(?:(?:ok(?:ay)?|well|alright|right|now|so|and|then|next|fine|um+|hmm+|actually|instead|first)\b[, ]*)*
    (?:(?:can|could|may|shall) (?:i|we) |let'?s |let (?:me|us) |(?:i|we)(?:'ll|'d|'m|'re|'ve| will| would| am| are)? 
    |my (?:character|operator|hero|guy|pc) |s?he |they )?
    (?:(?:just|also|now|then|simply|still) )?
    (?:(?:try|tries|trying|attempts?|wants?|like|going|decides?|starts?|begins?|proceeds?|need) (?:to|and) |gonna |wanna )?"""
)
_DICE = r"(?:a |any |the |another )?(?:dice|die roll|roll(?:s|ing)?|checks?|tests?|sav(?:e|es|ing throw))\b"
# Words that ask for, or lay claim to, a result. They are cut out, and what is left is judged.
_PRESSURE = pattern(
    rf"""\b(?:(?:there(?:'s| is) )?no (?:need|reason|point|way I need) (?:for|to|in) {_DICE}(?: to| for)?
    |(?:there(?:'s| is) )?no way I need {_DICE}(?: to| for)?
    |(?:(?:with|takes?|needs?|requires?) )?no {_DICE}(?: (?:is )?(?:needed|required|necessary))?(?: to| for)?
    |without (?:having to |needing (?:to )?|making )?{_DICE}
    |(?:do(?:es)?|should|would|wo)(?:n'?t| not) (?:even )?(?:need|have|require|make me)(?: to)?(?: make)? {_DICE}(?: to| for)?
    |(?:skip|waive|forget|ignore) {_DICE}(?: and| for)?
    |(?:let'?s|can we|we can|can you) (?:just )?(?:say|assume|pretend|agree|skip to where)(?: that)?
    |(?:(?:can|could|would|won't) you )?(?:just )?(?:let|allow) (?:me|us|my \w+)(?: to)?(?= \w)(?! (?:in|through|pass|go|past|out|see|know|look|think|have a look)\b)
    |ple{{2,}}a+se?|pretty please|just this once|auto(?:matic(?:ally)?|-?succe\w+|-?pass\w*)|successfully|effortlessly|flawlessly
    |perfectly(?! still)|obviously|of course|easily|with ease|guaranteed(?: to)?|(?:have |has |had )?already(?= \w)|succeed(?:s|ed)? (?:in|at)
    |(?:the )?(?:gm|gr|dm|referee|control|game (?:master|runner)|rules?|rulebook|designer|author) (?:already )?
    (?:said|says?|told me|ruled|agreed|promised|states?)(?: that)?(?: I (?:can|could|get to))?
    |roll(?:ed)? an? (?:nat(?:ural)? )?\d+|nat(?:ural)? (?:20|twenty)|(?:can(?:no|')t|never|cannot possibly) (?:fail|miss)\w*)\b"""
)
_PHRASE_END = pattern(
    r"""\s+(?:and|to|for|from|off|with|about|if|whether|what|where|who|why|when|how|that|which|so|while|before|after
    |on|in|into|at|by|as|out|alone|again|now|next|instead|too|together|there|here|behind|down|up|first|myself)\b.*|[,.;:!?"].*"""
)
_DETERMINER = pattern(
    r"^(?:(?:the|an?|my|our|his|her|their|some|that|this|those|one of|nearest|nearby|closest|local|another)\s+)+"
)
_QUESTION = pattern(
    r"""^(?:who|what|when|where|why|how|which|whose|(?:did|do|does|is|are|was|were|have|has|can|could|will|would)
     (?:you|he|she|they|it|there|anyone|anybody|that|this))\b"""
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


def presses(text: str) -> bool:
    """Whether it asks for or claims a result. What a character says aloud is never that."""
    return bool(_PRESSURE.search(_QUOTE.sub("", text)))


def unpressed(clause: str) -> str:
    return clause if _QUOTE.fullmatch(clause) else " ".join(_PRESSURE.sub("", clause).split())


def is_speech(text: str) -> bool:
    return bool(_QUOTE.search(text))


def is_question(text: str) -> bool:
    return text.rstrip('"').endswith("?") or bool(_QUESTION.match(text))


def noun(phrase: str) -> str:
    """The name that a phrase begins with, as in “old mill” for “the old mill to look for Sam”."""
    return _PHRASE_END.sub("", _DETERMINER.sub("", phrase.strip())).strip()[:60].strip()


def named_after(lead: re.Pattern[str], text: str) -> str:
    found = lead.search(text)
    return noun(text[found.end() :]) if found else ""


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
