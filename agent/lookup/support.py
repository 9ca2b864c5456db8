"""Whether a model's ruling is borne out by its quote. In doubt it is not, and the quote stands alone."""

import re
from itertools import pairwise

from knowledge.library import words

_NUMBERS = dict(
    zip(
        "zero one two three four five six seven eight nine ten eleven twelve twenty hundred".split(),  # noqa: SIM905
        map(str, [*range(13), 20, 100]),
        strict=True,
    )
)
_NEGATION = re.compile(r"\b(no|not|never|cannot|none|neither|nor|without|nothing|nobody)\b|n['’]t\b", re.I)
_LIMIT = re.compile(
    r"\b(only|once|twice|thrice|unless|except|until|always|must|may|each|every|per|all|any|half|double|"
    r"most|least|more|less|fewer|over|under|above|below|higher|lower|before|after|up|down|maximum|minimum|"
    r"unlimited|free|if|when)\b",
    re.I,
)
# Leaving one of these out changes the rule.
_BINDING = {"only", "once", "twice", "unless", "except", "until", "if", "when"}
_VERDICT = re.compile(r"\s*(yes|no)\s*[,.:;!—–-]\s*", re.I)


def borne_out(ruling: str, quote: str, question: str) -> bool:
    verdict = _VERDICT.match(ruling)
    claim = ruling[verdict.end() :] if verdict else ruling
    said, quoted = _tokens(claim), _tokens(quote)
    return (
        bool(said)
        and _in_order(said, quoted)
        and _clauses_whole(set(said), quote, set(_tokens(question)))
        and _amounts(said) <= _amounts(quoted)
        and _limits(quote) & _BINDING <= _limits(claim) <= _limits(quote)
        and _denied(claim) == _denied(quote)
        and (not verdict or _settles(verdict[1].lower() == "yes", quote, question))
    )


def _tokens(text: str) -> list[str]:
    """Stems, and numbers with their signs, without the words of denial."""
    found = re.findall(
        r"[+-]?\d[\w/%]*(?:[.,]\d+)*|[^\W_]+", _NEGATION.sub("", text).casefold().replace("−", "-")
    )
    return words.stems([_NUMBERS.get(word, word) for word in found if word not in words.FILLER])


def _is_number(token: str) -> bool:
    return any(letter.isdigit() for letter in token)


def _in_order(said: list[str], quoted: list[str]) -> bool:
    """The same words in another order can swap who does what to whom."""
    rest = iter(quoted)
    return all(token in rest for token in said)


def _clauses_whole(said: set[str], quote: str, asked: set[str]) -> bool:
    """A clause may be left out, but not a word of one that is used, unless the question supplies it."""
    clauses = [set(_tokens(clause)) - {"may"} for clause in re.split(r"[.,;:] |\n", quote)]
    own = [clause.difference(*(other for other in clauses if other is not clause)) for clause in clauses]
    used = [clause for clause, only_here in zip(clauses, own, strict=True) if said & only_here]
    return bool(used) and all(clause <= said | asked for clause in used)


def _amounts(tokens: list[str]) -> set[tuple[str, str]]:
    """Each number with the word before it and with the word after it, as in "spend 3 Energy"."""
    return {pair for pair in pairwise(tokens) if any(map(_is_number, pair))}


def _limits(text: str) -> set[str]:
    return {"if" if word == "when" else word for word in _LIMIT.findall(text.lower())} - {"may"}


def _denied(text: str) -> list[list[str]]:
    """What comes straight after each word of denial."""
    return [_tokens(text[found.end() :])[:1] for found in _NEGATION.finditer(text)]


def _settles(yes: bool, quote: str, question: str) -> bool:
    """A yes needs a quote that says all that was asked, unhedged; a no needs one that denies it."""
    asked = set(_tokens(question))
    if _NEGATION.search(question):
        return False
    if yes:
        return asked <= set(_tokens(quote)) and not _NEGATION.search(quote)
    return asked <= set(_tokens(quote)) and any(asked.intersection(denied) for denied in _denied(quote))


def without_verdict(ruling: str) -> str:
    """The ruling less its opening yes or no, which is the hardest part to bear out."""
    verdict = _VERDICT.match(ruling)
    rest = ruling[verdict.end() :] if verdict else ruling
    return rest[:1].upper() + rest[1:]
