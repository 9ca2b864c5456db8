"""Rules questions that need a sum. A question with any word that is not understood gets no answer."""

import re
from fractions import Fraction

from rules.games.chrome import gear, odds, rolls
from rules.games.chrome.odds import Grade
from rules.games.chrome.sheet import CONVICTION, SAVES, STATS

Worked = tuple[str, str] | None

_FILLER = (
    "what whats s is are the my a an of to i have has with at on in if and for do does how will would it "
    "that when chrome operator me am be there against much many score did was character friend"
)
_CHANCE = {"chance", "chances", "odds", "probability", "likely", "often"}
_ROLLS = {*STATS, *SAVES, "stat", "check", "save", "roll", "rolling", "make", "making", "under"}
_PASS = {"pass", "passing", "succeed", "succeeding", "success", "successful", "succeeds"}
_FAIL = {"fail", "failing", "failure", "fails"}
_CRITICAL = {"critical", "critically", "crit"}
_PANIC = {"panic", "panicking", "panics"}
_EDGES = {"advantage": 1, "disadvantage": -1}
_PIECES = {"coat": "lined coat", "kevlar": "kevlar", "combat": "combat armour"}
_ARMOUR = {*_PIECES, "lined", "vest", "armor", "armour", "wearing", "wear", "through", "gets", "get"}
_DAMAGE = {*gear.GRADES, "damage", "take", "hit", "from", "weapon", "attack"}


def calculate(question: str) -> Worked:
    tokens = re.findall(r"[a-z]+|[+-]?\d+(?:\.\d+)?|[^\s,.?!'’]", question.casefold())
    numbers = [int(token) for token in tokens if token.isdecimal() and len(token) < 3]
    words = {token for token in tokens if not (token.isdecimal() and len(token) < 3)} - set(_FILLER.split())
    if words & _CHANCE and len(numbers) == 1:
        words -= _CHANCE
        return _panic(words, numbers[0]) if words & _PANIC else _chance(words, numbers[0])
    if len(numbers) == 2 and (rolled := re.search(r"\broll(?:ed)? (?:an? |of )?(\d\d?)\b", question, re.I)):
        numbers.remove(int(rolled[1]))
        return _reading(words - {"rolled", "happens"}, int(rolled[1]), numbers[0])
    return None if numbers else _soak(words)


def _chance(words: set[str], score: int) -> Worked:
    critical, fails = bool(words & _CRITICAL), bool(words & _FAIL)
    if words - _ROLLS - _PASS - _FAIL - _CRITICAL - set(_EDGES) or (fails and words & _PASS):
        return None
    if not words & _ROLLS or (critical and not fails and not words & _PASS):
        return None
    edge = sum(sign for word, sign in _EDGES.items() if word in words)
    if fails:
        chance = 1 - odds.at_least(Grade.FAILURE if critical else Grade.SUCCESS, score, edge)
    else:
        chance = odds.at_least(Grade.CRITICAL_SUCCESS if critical else Grade.SUCCESS, score, edge)
    result = f"{'critical ' * critical}{'failure' if fails else 'success'}"
    rule = "chrome.advantage" if words & set(_EDGES) else "chrome.criticals" if critical else "chrome.d100"
    return (
        f"At a score of {score}{rolls.EDGE_WORDS[edge]}, the chance of {result} is {_exact(chance)}.",
        rule,
    )


def _panic(words: set[str], conviction: int) -> Worked:
    if words - _PANIC - _FAIL - _PASS - {"conviction", "check", "left"} or conviction > CONVICTION:
        return None
    chance = odds.panic_chance(conviction)
    return (
        f"At Conviction {conviction}, a Panic Check brings Panic {_exact(chance)} of the time, "
        f"and has no effect {_exact(1 - chance)} of the time.",
        "chrome.panic",
    )


def _reading(words: set[str], roll: int, score: int) -> Worked:
    if words - _ROLLS - _PASS - _FAIL - _CRITICAL - {"or"}:
        return None
    grade = odds.grade(roll, score)
    why = f"{'under' if grade.passed else 'not under'} the score{', and doubles' if roll % 11 == 0 else ''}"
    told = f"A roll of {roll:02} against a score of {score} is a {grade.words.lower()}: it is {why}."
    return told, "chrome.criticals" if roll % 11 == 0 else "chrome.d100"


def _soak(words: set[str]) -> Worked:
    grades = [grade for grade in gear.GRADES if grade in words]
    worn = tuple(piece for word, piece in _PIECES.items() if word in words)
    if words - _ARMOUR - _DAMAGE or len(grades) != 1 or not worn:
        return None
    if "combat" in words and not words & {"armor", "armour"}:
        return None
    damage, soak = gear.GRADES[grades[0]], gear.soak(worn)
    taken = gear.after_soak(damage, soak)
    told = (
        f"{grades[0].title()} damage is {damage}. Against Soak {soak} you take {taken} (never less than 1)."
    )
    return told, "chrome.soak"


def _exact(chance: Fraction) -> str:
    return f"{float(chance * 100):g}%"
