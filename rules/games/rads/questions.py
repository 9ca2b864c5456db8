"""Rules questions that need arithmetic. A question with any word that is not understood gets no answer."""

import re

from rules.games.rads.odds import chance
from rules.games.rads.tables import DEATH, DEFAULT_TARGET
from rules.games.rads.tending import REVIVE_TARGET

_FILLER = (
    "what whats s is are the my a an i of to on with for at do does have has need how if and am m it be will would "
    "in rads roll rolling test approach number score when who that someone friend ally character free rad energy"
)
_ODDS = "odds chance chances probability likely against vs target beat beating hit hitting meet meeting or more better "
_ODDS += (
    "succeed succeeding success pass passing make making get getting least best average worst default bonus "
)
_ODDS += "cover experience using reroll including"
_REVIVE = "revive reviving target difficulty hard they their is teammate another"
_LOSE = "lose loses take damage happens end up left then where much many now"


def _only(question: str, *allowed: str) -> bool:
    known = " ".join((_FILLER, *allowed)).split()
    return all(word in known for word in re.findall(r"[a-z]+", re.sub(r"2d\d+", " ", question)))


def calculate(question: str) -> tuple[str, str] | None:
    text = re.sub(r"(?:minus|negative) (?=\d)", "-", question.casefold().replace("−", "-"))
    numbers = [int(n) for n in re.findall(r"[-+]?\d{1,4}", re.sub(r"2d\d+", " ", text))]
    if re.search("odds|chance|probability|likely", text):
        return _odds(text, numbers)
    if "reviv" in text and len(numbers) == 1 and DEATH < numbers[0] < 0 and _only(text, _REVIVE):
        energy = numbers[0]
        answer = f"The target to revive a Free Rad at {energy} Energy is {REVIVE_TARGET - energy}"
        return f"{answer}: {REVIVE_TARGET} plus {-energy}.", "rads.revive"
    loss = re.search(r"(?:at|have|has|on|with) (-?\d{1,2})\b\D*(?:lose|loses|take) (\d{1,3})\b", text)
    if loss and len(numbers) == 2 and DEATH < numbers[0] <= 24 and numbers[1] > 0 and _only(text, _LOSE):
        before, amount = numbers
        after = before - 1 if before <= 0 else max(-1, before - amount)
        why = (
            ", since every loss at 0 or less is 1"
            if before <= 0
            else ", where a loss that would pass 0 stops"
            if after < 0
            else ""
        )
        end = " That is death." if after == DEATH else ""
        rule = "rads.negative-energy" if before <= 0 else "rads.losing"
        return f"From {before} Energy, a loss of {amount} leaves you at {after}{why}.{end}", rule
    return None


def _odds(text: str, numbers: list[int]) -> tuple[str, str] | None:
    ranks = {"best": "10", "average": "8", "worst": "6"}
    dice = set(re.findall(r"\b2d(\d+)", text)) | {sides for word, sides in ranks.items() if word in text}
    signed = [int(n) for n in re.findall(r"[-+]\d{1,4}", text)]
    targets = [n for n in numbers if n not in signed]
    named = 2 * ("cover" in text) + ("experience" in text)
    unclear = len(targets) > 1 or len(signed) > 1 or (signed and named) or re.search(r"energy|[-+] \d", text)
    if len(dice) != 1 or not dice <= set(ranks.values()) or unclear or not _only(text, _ODDS):
        return None
    sides, target, bonus = int(dice.pop()), targets[0] if targets else DEFAULT_TARGET, sum(signed) + named
    odds = chance(sides, target - bonus)
    shown = (
        f"2d{sides}{f' {bonus:+}' if bonus else ''} against {target} succeeds {odds * 100:.4g}% of the time"
    )
    if "reroll" in text:
        shown += f", or {(1 - (1 - odds) ** 2) * 100:.4g}% if you reroll a failure"
    return f"{shown}.", "rads.odds"
