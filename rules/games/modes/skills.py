"""The standard skills, the standard and sample modes, and what each costs."""

import re
from typing import Literal, NamedTuple

Action = Literal["overcome", "advantage", "attack", "defend"]
Track = Literal["physical", "mental"]
TRACKS: tuple[Track, ...] = ("physical", "mental")
ACTIONS: dict[Action, str] = {
    "overcome": "overcome",
    "advantage": "create an advantage",
    "attack": "attack",
    "defend": "defend",
}

BUDGET = 30
FREE_APPLICATIONS = 2
MODE_RATINGS = (3, 2, 1)
LEVELS = ("trained", "focused", "specialized")
# What it costs to reach each level from trained.
LEVEL_COSTS = (0, 1, 3)
# Stands for every science that the sheet does not name.
SCIENCE = "science"


class Skill(NamedTuple):
    """`edge` names the advantage that the skill creates when the player names none."""

    use: str
    cost: int
    actions: tuple[Action, ...]
    edge: str
    track: Track = "physical"


_PLAIN: tuple[Action, ...] = ("overcome", "advantage")
_DEFENDS: tuple[Action, ...] = (*_PLAIN, "defend")

SKILLS = {
    "athletics": Skill("running, jumping, climbing, swimming, dodging", 2, _DEFENDS, "Better Position"),
    "burglary": Skill("locks, safes, alarms, picking pockets", 0, _PLAIN, "Cased the Place"),
    "combat": Skill("fists, blades and guns", 2, ("advantage", "attack", "defend"), "Off Balance"),
    "contacts": Skill("asking around, calling in favours", 2, _DEFENDS, "A Useful Tip", "mental"),
    "deceive": Skill("lies, bluffs, disguises, feints", 3, _DEFENDS, "Looking the Wrong Way", "mental"),
    "empathy": Skill("reading moods, spotting lies, giving comfort", 3, _DEFENDS, "An Open Book", "mental"),
    "notice": Skill("spotting, listening, searching", 1, _DEFENDS, "A Weak Spot"),
    "physique": Skill("lifting, forcing, enduring", 1, _DEFENDS, "Pinned Down"),
    "provoke": Skill("threats, taunts, intimidation", 1, (*_PLAIN, "attack"), "Seeing Red", "mental"),
    "rapport": Skill("charm, honest persuasion, winning trust", 1, _DEFENDS, "Good Will", "mental"),
    "stealth": Skill("hiding, sneaking, tailing", 1, _DEFENDS, "Out of Sight"),
    "vehicles": Skill("driving, flying, sailing", 1, _DEFENDS, "Full Throttle"),
    "will": Skill("nerve, concentration, resisting pressure", 1, _DEFENDS, "Dead Calm", "mental"),
    SCIENCE: Skill("any science: analysing, repairing, hacking, medicine", 0, _PLAIN, "A Working Theory"),
}

STANDARD_MODES = {
    "action": ("athletics", "combat", "notice", "physique", "provoke", "vehicles"),
    "banter": ("contacts", "deceive", "empathy", "provoke", "rapport", "will"),
    "intrigue": ("athletics", "burglary", "contacts", "deceive", "notice", "stealth"),
    "science": ("notice", "will", SCIENCE),
}
# These are printed, and are not the sums of their skills.
STANDARD_COSTS = {"action": 9, "banter": 9, "intrigue": 9, "science": 3}
SAMPLE_MODES = {
    "martial artist": ("athletics", "combat", "notice", "physique", "stealth", "will"),
    "pilot": ("contacts", "notice", "vehicles"),
    "reporter": ("contacts", "empathy", "notice", "rapport", "stealth", "will"),
    "robot": ("athletics", "notice", "physique"),
    "secret agent": ("burglary", "contacts", "deceive", "notice", "stealth", "vehicles"),
    "soldier": ("athletics", "combat", "contacts", "notice", "physique", "vehicles", "will"),
}
MODES = STANDARD_MODES | SAMPLE_MODES
MODE_COSTS = STANDARD_COSTS | {
    name: sum(SKILLS[skill].cost for skill in held) for name, held in SAMPLE_MODES.items()
}
STRESS_SKILLS: dict[Track, set[str]] = {"physical": {"athletics", "physique"}, "mental": {"provoke", "will"}}

# The starts of words that show a task belongs to a science.
FIELDS = {
    "acoustics": "sound echo sonar tone hum frequenc resona record listen noise hydrophone",
    "archaeology": "ruin artifact artefact inscription tomb ancient relic",
    "astronomy": "star orbit telescope planet comet",
    "biology": "cell tissue animal plant organism specimen creature dna bacteri",
    "botany": "plant seed leaf pollen fung",
    "chemistry": "chemical acid compound residue explosive poison toxin gas fuel sample solvent",
    "computing": "computer hack terminal mainframe software code decrypt server password network data",
    "electronics": "circuit wir radio signal transmit sensor batter fuse antenna",
    "engineering": "repair fix machine engine pump valve generator build rig structur turbine winch gear",
    "geology": "rock quake seism mineral fault tremor strata",
    "mathematics": "calculat equation cipher pattern number",
    "mechanics": "repair fix engine motor gear transmission pump winch",
    "medicine": "wound injur treat diagnos patient disease bandage autops poison heal",
    "physics": "radiat particle energy reactor magnet gravit frequenc resona laser pressure",
    "robotics": "robot drone servo automat android actuator reprogram",
}
_SOUNDS_SCIENTIFIC = re.compile(
    r"(logy|ics|nomy|istry|graphy|metry|urgy|engineering|science|theory|surgery)$"
)


def plain(name: object) -> str:
    """A name as it is stored: `Secret_Agent` is `secret agent`."""
    return " ".join(re.sub(r"[_-]", " ", str(name)).casefold().split())


def sounds_scientific(name: str) -> bool:
    return name in FIELDS or bool(_SOUNDS_SCIENTIFIC.search(name))


def misspelt(name: str) -> str | None:
    """The standard skill that `name` is a slip for, if any."""
    from difflib import get_close_matches

    return None if name in FIELDS else next(iter(get_close_matches(name, SKILLS, 1, 0.85)), None)


def words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.casefold())


def overlap(cues: str, text: str) -> int:
    """How many of the longer words of `cues` turn up in `text`, going by their first letters."""
    stems = {word.removesuffix("s")[:5] for word in words(text)}
    return sum(w.removesuffix("s")[:5] in stems for w in words(cues) if len(w) > 3 and w not in _FILLER)


_FILLER = frozenset(words("when with that this from into your their them they have what some something"))


def fit(science: str, text: str) -> int:
    """How well a science suits a task. Being named outweighs any number of hints."""
    stems = [stem for field in science.split() for stem in FIELDS.get(field, "").split()]
    # A short stem must be nearly the whole word, or "star" would claim "start".
    hints = "|".join(stem if len(stem) > 4 else rf"{stem}(?:e?s|e|i|ed|ing)?\b" for stem in stems)
    return 10 * overlap(science, text) + (len(re.findall(rf"\b(?:{hints})", text.casefold())) if hints else 0)
