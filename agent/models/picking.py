"""The probability of each of a few options, read from the first tokens of one reply."""

import math
import os
import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from agent.models.schemas import compact

TOP_TOKENS = 100


def lead_in(prefill: str, options: Sequence[str]) -> str:
    """A word's token holds the space before it, and a digit's does not."""
    start = prefill.rstrip(" ")
    numbers = all(option[:1].isdigit() for option in options)
    if numbers and (start != prefill or start.endswith(":") or start[-1:].isalpha()):
        return f"{start} "
    return start


def request(options: Sequence[str]) -> dict[str, Any]:
    """Asks for just enough tokens to get past the longest start that two options share."""
    ordered = sorted(option.casefold() for option in options)
    shared = (os.path.commonprefix(pair) for pair in pairwise(ordered))  # noqa: RUF071
    depth = max((len(re.findall(r"[^\W\d_]{2,3}|[\d_]|[^\w\s]", start)) for start in shared), default=0)
    spellings = dict.fromkeys(each for it in options for each in (it, it[:1].upper() + it[1:]))
    return {
        "grammar": f'root ::= " "? ({" | ".join(map(compact, spellings))})',
        "max_tokens": 1 + depth,
        "temperature": 0,
        "logprobs": True,
        "top_logprobs": TOP_TOKENS,
    }


def weigh(options: Sequence[str], steps: Sequence[dict[str, Any]]) -> dict[str, float]:
    """Follows the tokens written. A token not taken shares its weight among the options it could begin."""
    weights = dict.fromkeys(options, 0.0)
    open_options, written, reach = list(options), "", 1.0
    for step in steps:
        likely = {each["token"]: math.exp(each["logprob"]) for each in (step, *step["top_logprobs"])}
        branches = {token: _going_on(open_options, written, token) for token in likely}
        total = sum(likely[token] for token, fitting in branches.items() if fitting)
        if len(open_options) == 1 or not total:
            break
        for token, fitting in branches.items():
            for option in fitting if token != step["token"] else ():
                weights[option] += reach * likely[token] / total / len(fitting)
        if not branches[step["token"]]:
            return weights
        reach *= likely[step["token"]] / total
        open_options, written = branches[step["token"]], written + step["token"]
    for option in open_options:
        weights[option] += reach / len(open_options)
    return weights


def _going_on(options: Sequence[str], written: str, token: str) -> list[str]:
    """The options that `token` continues or, if there are none, the one that is already whole."""
    text = (written + token).lstrip(" ").casefold()
    if text and token and (fitting := [each for each in options if each.casefold().startswith(text)]):
        return fitting
    return [each for each in options if each.casefold() == written.lstrip(" ").casefold()]
