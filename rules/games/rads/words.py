"""What a player's words point to, by keyword. None of it spends anything or decides a result."""

import re
from collections.abc import Mapping
from functools import lru_cache

from rules.base import slug
from rules.games.rads.tables import Approach, Job, PowerName, TalentName, Terrain, Weapon

JOB_WORDS: dict[Job, str] = {
    "law-enforcement-officer": "interrogat|arrest|restrain|cuff|crime scene|evidence|fingerprint|frisk|police"
    "|deputy|sheriff|stake ?out|footprint",
    "driver": r"driv|steer|swerv|engine\b|truck|van\b|car\b|radio|traffic|hot-?wire",
    "bureaucrat": r"paperwork|ledger|records|files?\b|filing|forms?\b|permit|regulation|invoice|archive|forge\b",
    "medic": r"wound|bleed|injur|diagnos|symptom|pulse|bandage|drug|sedat|first aid|corpse|patient\b|stitch",
    "manual-labourer": r"repair|wiring|fuse\b|pipe|valve|boiler|generator|weld|pry\b|crowbar|haul|lift\b|machine",
    "performer": r"impersonat|disguise|accent|sing\b|perform|mimic|dance|distract|pretend|act like|juggl",
    "criminal": r"lock|pickpocket|steal|swipe|break in|sneak|safe\b|rooftop|burgl|jimmy|shoplift|hot-?wire",
    "journalist": r"interview|research|photograph|newspaper|rumou?r|gossip|clipping|eavesdrop|microfi",
}
COVER_WORDS: dict[Job, str] = {
    "law-enforcement-officer": r"badge|police|cop\b|detective|deputy|officer",
    "driver": r"deliver|driver|taxi|cab\b|pick-?up|trucker",
    "bureaucrat": "inspect|audit|clerk|official|clipboard|county",
    "medic": "doctor|nurse|medic|ambulance|health",
    "manual-labourer": "plumber|electrician|repair|maintenance|meter|workman|lineman",
    "performer": "actor|actress|singer|audition|rehears|entertain|magician",
    "criminal": r"crook|fence\b|underworld|ex-con|the mob",
    "journalist": r"reporter|journalist|press\b|article|newspaper",
}
SOCIAL = (
    r"bluff|lie\b|lying|convinc|persuad|pretend|pose\b|claim|talk|tell|say\b|explain|charm|ask|assur|reassur"
    "|deceiv|trick|fool|flash|cover"
)
GROUP = r"we all|all of us|everyone (?:sneak|climb|cross|run|slip)|whole cell"
GROUP += "|lead (?:the (?:cell|others|group|way)|us|every)|we (?:sneak|creep|slip)"

TALENT_WORDS: dict[TalentName, str] = {
    "pull-the-files": "criminal record|rap sheet|background check|priors",
    "mirandize": r"restrain|handcuff|cuff\b|arrest|subdue|knock \w+(?: \w+)? out",
    "10-4": r"ham radio|cb\b|local knowledge|truckers",
    "eat-my-dust": r"car chase|outdrive|(?:lose|shake|outrun) (?:off )?(?:the|our|that) (?:tail|car|sedan|pursu)",
    "typo": r"(?:check|examin|stud|read|search|comb|go through).*(?:paperwork|ledger|records|invoice|document|logbook)",
    "chapter-and-verse": r"forged|fake (?:id|papers|permit|warrant)",
    "triage": r"diagnos|(?:examin|identif|check).*(?:wound|injur|pills|drug|symptom|burns)",
    "cpr": r"cpr|sta(?:u)?nch|resuscitat|stop the bleeding",
    "breaker": r"(?:cut|kill|restor|fix|repair|shut off).*(?:power|lights|gas\b|water|phone line|electric)",
    "cordon-off": "evacuat|gas leak|clear the (?:area|building|room|street)",
    "character-study": r"(?:if|whether) \w+(?:'s| is| are|'re) lying|read (?:his|her|their) face",
    "no-autographs": "new cover|another cover",
    "case-the-joint": r"case the|casing|weak (?:point|spot)|blind spot|flaws? in",
    "no-questions-asked": "black market|no questions",
    "wheedle": r"side of the story|open up\b|wheedle",
    "red-herring": "false lead|wild goose",
}
POWER_WORDS: dict[PowerName, str] = {
    "conceal": r"sneak|hide|slip (?:past|by)|creep|unseen",
    "transform": "disguise|impersonat|pose as",
    "conjure": "distract|lure|diversion",
    "urge": "distract|fetch|diversion",
    "roam": "scout|eavesdrop|spy on",
    "mislead": r"bluff|lie\b|convinc|deceiv",
    "command": "persuad|order|demand|intimidat",
    "incite": "calm|scare|frighten|provoke",
}
APPROACH_WORDS: dict[Approach, str] = {
    "quick": r"quick|catch|grab|dive|dodge|jump|leap|run\b|sprint|snatch|duck|dash|joke|trip|throw",
    "forceful": r"force|smash|shove|kick|heave|ram\b|shout|threat|intimidat|wrench|barge|topple|tackle|push",
    "careful": r"careful|slowly|gently|quiet|sneak|lie\b|bluff|steady|hide|patient|trick",
}
TERRAIN_WORDS: dict[Terrain, str] = {
    "indoors": r"room\b|office|corridor|hall\b|lab\b|laborator|basement|cellar|ward\b|ceiling|diner|kitchen|tunnel"
    "|bunker|indoors|inside|counter|shop|store",
    "paved": r"street|road|lot\b|alley|highway|roof|yard|bridge|pavement|asphalt|platform",
    "outskirts": r"farm|fence|barn|field|garden|orchard|cabin|park\b|quarry|dam\b",
    "wilderness": r"forest|woods|desert|canyon|swamp|mountain|wilderness|marsh",
}
WEAPON_WORDS: dict[Weapon, str] = {
    "radknife": "radknife",
    "gun": r"(?:hand|shot)?gun\b|pistol|revolver|rifle|carbine",
    "large": r"crowbar|axe\b|bat\b|club\b|sledge|shovel|machete|pipe\b|tire iron|tyre iron|pipe wrench",
    "small": r"(?:pocket|pen|jack)?knife|switchblade|scalpel|razor|hammer|wrench|nightstick|baton|knuckle",
}
COSTLY = (
    r"(?:car|truck|van|helicopter|plane|boat|tank|motorcycle|house|bomb|bazooka|rocket|diamond|gold|computer"
    r"|machine ?gun|uranium|plutonium)s?$|million|thousand"
)


@lru_cache(maxsize=4096)
def says(text: str, words: str) -> bool:
    """Whether a word of the text starts with one of the alternatives."""
    return re.search(rf"\b(?:{words})", text, re.IGNORECASE) is not None


def meant[K](text: str, table: Mapping[K, str]) -> tuple[K, ...]:
    return tuple(key for key, words in table.items() if says(text, words)) if text else ()


def named(text: str, names: Mapping[str, str]) -> str | None:
    """The key whose name shares the most words with the text, if any does."""
    words = {word for word in slug(text).split("-") if len(word) > 2 or word.isdigit()} - _COMMON
    shared = {key: len(words.intersection(slug(name).split("-"))) for key, name in names.items()}
    exact = [key for key, name in names.items() if f"-{slug(name)}-" in f"-{slug(text)}-"]
    best = max(exact or shared, key=shared.__getitem__, default=None)
    return best if best and (exact or shared[best]) else None


_COMMON = {"the", "and", "with", "for", "into", "from", "out", "his", "her", "their", "what", "that", "you"}
