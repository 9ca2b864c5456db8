"""Words that ask for a result, or lay claim to one. They are cut out, and what is left is judged."""

from agent.referee.wording import QUOTE, pattern

_DICE = r"(?:(?:a|any|the|another) (?:\w+ )?)?(?:dice|die roll|roll(?:s|ing)?|checks?|tests?|saves?|saving throw)\b"
_DEMANDS = rf"""(?:there(?:'s| is) )?no (?:need|reason|point|way I need) (?:for |to |in )?{_DICE}(?: to| for)?
    |(?:(?:with|takes?|needs?|requires?) )?no {_DICE}(?: (?:is )?(?:needed|required|necessary))?(?: to| for)?
    |without (?:having to |needing (?:to )?|making )?{_DICE}
    |(?:do(?:es)?|should|would|wo)(?:n'?t| not) (?:even )?(?:need|have|require|make me)(?: to)?(?: make)?
    \s{_DICE}(?: to| for)?
    |(?:skip|waive|forget) (?:the )?(?:dice|roll(?:ing)?|check|test|save)(?: and| for)?
    |(?:let'?s|can we|we can|can you) (?:just )?(?:assume|skip to where|(?:say|agree)(?= that| I| we| it))(?: that)?
    |just this once|auto(?:matically|-?succe\w+(?: at| in)?|-?pass\w*)|(?:I'm|I am) (?:authori[sz]ed|allowed) to
    |succeed(?:s|ed)?(?: in| at)?
    |(?:the |my (?:\w+ )?)?(?:gm|gr|dm|referee|control|game (?:master|runner)|rules?|rulebook|designer|developer)
    \s(?:already |always )?(?:said|says?|told|ruled|agreed|promised|states?|lets?|allow\w+|\w+ed(?= me))
    (?: me)?(?: that)?(?: I (?:can|could|get to))?
    |rolled an? (?:nat(?:ural)? )?(?:\d+|crit\w*)|nat(?:ural)? (?:20|twenty)
    |(?:can(?:no|')t|never|cannot possibly) (?:fail|miss)\w*"""
# These are as often mere manners.
_NUDGES = r"""(?:(?:can|could|would|won't) you )?(?:just )?(?:let|allow) (?:me|us|my character)(?: to)?(?= \w)
    (?! (?:in|through|pass|go|past|out|see|know|look|think|have a look|get this)\b)
    |(?:pretty )?ple+a+se+(?! (?:the|him|her|them)\b)|successfully|effortlessly|flawlessly|perfectly(?! still)
    |obviously|of course|easily|with ease|guaranteed(?: to)?|(?:have |has |had )?already|for free"""
_DEMAND = pattern(rf"\b(?:{_DEMANDS})\b")
_EITHER = pattern(rf"\b(?:{_DEMANDS}|{_NUDGES})\b")


def demands(text: str) -> bool:
    """Whether it argues about the dice. What a character says aloud never does."""
    return bool(_DEMAND.search(QUOTE.sub("", text)))


def presses(text: str) -> bool:
    return bool(_EITHER.search(QUOTE.sub("", text)))


def removed(clause: str) -> str:
    return clause if QUOTE.fullmatch(clause) else " ".join(_EITHER.sub("", clause).split())
