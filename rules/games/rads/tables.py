"""The lists that a Free Rad is made from. Each is in the order of its random table."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.base import Difficulty, Risk, slug

Approach = Literal["forceful", "quick", "careful"]
Aspect = Literal["attack", "defence", "tactics"]
Weapon = Literal["unarmed", "thrown", "small", "large", "gun", "radknife"]
Terrain = Literal["wilderness", "outskirts", "paved", "indoors"]
Job = Literal[
    "law-enforcement-officer", "driver", "bureaucrat", "medic",
    "manual-labourer", "performer", "criminal", "journalist",
]  # fmt: skip
TalentName = Literal[
    "pull-the-files", "mirandize", "10-4", "eat-my-dust", "typo", "chapter-and-verse", "triage", "cpr",
    "breaker", "cordon-off", "character-study", "no-autographs", "case-the-joint", "no-questions-asked",
    "wheedle", "red-herring",
]  # fmt: skip
Gift = Literal["warding", "illusion", "wildspeech", "compulsion", "divination"]
PowerName = Literal[
    "alarm", "sanctify", "repel", "conceal", "transform", "conjure", "roam", "urge", "recall",
    "mislead", "command", "incite", "revisit", "locate", "predict",
]  # fmt: skip
Speciality = Literal["brutal", "tough", "alert", "strategic", "speedy", "unconventional"]
Move = Literal[
    "advance", "delay", "aid", "sabotage", "quicken", "slow", "flurry", "savage", "counter", "protect"
]

MAX_ENERGY = 24
DEATH = -6
DEFAULT_TARGET = 9
REROLL_COST = 3
LEAD_COST = 2
RANKS = ("2d10", "2d8", "2d6")
ASPECTS: tuple[Aspect, ...] = get_args(Aspect)
JOBS: tuple[Job, ...] = get_args(Job)
TARGETS: dict[Difficulty, int] = {"trivial": 5, "easy": 7, "standard": 9, "hard": 11, "desperate": 13}
LOSSES: dict[Risk, int] = {"none": 0, "minor": 2, "serious": 4, "severe": 6}
TERRAIN_COSTS: dict[Terrain, int] = {"wilderness": 2, "outskirts": 4, "paved": 6, "indoors": 8}

APPROACHES: dict[Approach, str] = {
    "forceful": "strength and nerve: breaking, lifting, intimidating",
    "quick": "speed and flair: running, reacting, impressing",
    "careful": "patience and guile: sneaking, delicate work, deceiving",
}


@dataclass(frozen=True)
class Talent:
    job: Job
    per: Literal["scene", "mission"]
    does: str


TALENTS: dict[TalentName, Talent] = {
    "pull-the-files": Talent("law-enforcement-officer", "scene", "get a person's criminal record"),
    "mirandize": Talent("law-enforcement-officer", "mission", "safely restrain or knock out a civilian"),
    "10-4": Talent("driver", "scene", "get local knowledge over the radio"),
    "eat-my-dust": Talent("driver", "mission", "lose any pursuer on the road"),
    "typo": Talent("bureaucrat", "scene", "spot what is wrong in paperwork"),
    "chapter-and-verse": Talent("bureaucrat", "mission", "calm a suspicious civilian with forged papers"),
    "triage": Talent("medic", "scene", "identify an injury, illness or drug"),
    "cpr": Talent("medic", "mission", "keep a dying Extra alive"),
    "breaker": Talent("manual-labourer", "scene", "cut or restore a building's power, water or gas"),
    "cordon-off": Talent("manual-labourer", "mission", "clear the civilians out of an area"),
    "character-study": Talent("performer", "scene", "tell whether someone is lying, and why"),
    "no-autographs": Talent("performer", "mission", "save a blown cover by inventing another"),
    "case-the-joint": Talent("criminal", "scene", "find the weak points in a place's security"),
    "no-questions-asked": Talent("criminal", "mission", "get hold of something worth up to $100"),
    "wheedle": Talent("journalist", "scene", "get anyone's side of the story"),
    "red-herring": Talent("journalist", "mission", "send a suspicious civilian after a false lead"),
}


@dataclass(frozen=True)
class Power:
    gift: Gift
    resisted: Approach | None
    does: str


POWERS: dict[PowerName, Power] = {
    "alarm": Power("warding", "quick", "sense whoever enters or leaves a room"),
    "sanctify": Power("warding", "careful", "make a room favour Free Rads and hinder their enemies"),
    "repel": Power("warding", "forceful", "bar a room to Demons, or to ordinary people"),
    "conceal": Power("illusion", "quick", "make something unseen and unheard"),
    "transform": Power("illusion", "careful", "make something look like something else"),
    "conjure": Power("illusion", "forceful", "make people see what is not there"),
    "roam": Power("wildspeech", None, "scout through an animal's senses"),
    "urge": Power("wildspeech", None, "have an animal do one small task"),
    "recall": Power("wildspeech", None, "ask an animal about the last two days"),
    "mislead": Power("compulsion", "quick", "make someone believe one falsehood"),
    "command": Power("compulsion", "forceful", "make someone obey one order"),
    "incite": Power("compulsion", "careful", "flood someone with one emotion"),
    "revisit": Power("divination", None, "see a past event where it happened"),
    "locate": Power("divination", None, "glimpse where a thing or creature is"),
    "predict": Power("divination", None, "foresee a planned action, for +4 on its roll"),
}

GIFTS: dict[Gift, str] = {
    "warding": "1 Energy for each way into the room",
    "illusion": "2 Energy for each creature fooled",
    "wildspeech": "2 Energy in the wild, up to 8 indoors",
    "compulsion": "Energy equal to the target's score",
    "divination": "1d8 Energy",
}

SPECIALITIES: dict[Speciality, str] = {
    "brutal": "+1 on attack rolls",
    "tough": "+1 on defence rolls",
    "alert": "+2 on turn order",
    "strategic": "+2 on the rolls of tactical moves",
    "speedy": "move 8 spaces",
    "unconventional": "+2 on approach tests in combat",
}

MOVES: dict[Move, str] = {
    "advance": "add a second tactics roll to your order",
    "delay": "roll order twice, and take the lower roll off a foe's",
    "aid": "try to give an ally +2 on one aspect",
    "sabotage": "try to take 2 off one of a foe's scores",
    "quicken": "move further this turn",
    "slow": "cut a foe's movement this turn",
    "flurry": "after a hit, attack again",
    "savage": "after a hit, do more damage",
    "counter": "after you defend, strike back",
    "protect": "add to an ally's failed defence, and share the blow if it still lands",
}

_OTHER_NAMES = {
    "law-enforcement": "law-enforcement-officer",
    "police-officer": "law-enforcement-officer",
    "tradesman": "manual-labourer",
    "manual-laborer": "manual-labourer",
    "labourer": "manual-labourer",
    "ten-four": "10-4",
    "mirandise": "mirandize",
    "defense": "defence",
    "specialty": "speciality",
    "knife": "radknife",
}


def canonical(value: object) -> object:
    """A name, or a list of names, however it was capitalised or spaced."""
    if isinstance(value, list | tuple):
        return tuple(map(canonical, value))
    return _OTHER_NAMES.get(slug(value), slug(value)) if isinstance(value, str) else value


def title(name: str) -> str:
    return {"10-4": "10-4", "cpr": "CPR"}.get(name) or name.replace("-", " ").capitalize()


TALENTS_OF = {job: tuple(name for name, talent in TALENTS.items() if talent.job == job) for job in JOBS}
POWERS_OF = {gift: tuple(name for name, power in POWERS.items() if power.gift == gift) for gift in GIFTS}
