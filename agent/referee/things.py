"""Looking at things, taking them and parting with them. Nothing is conjured by being mentioned."""

import re

from agent.referee import examples, likeness, stakes, wording
from agent.referee.case import Case
from rules.command import Command
from rules.story.drive import Allow, Deny
from rules.story.notes import Drop, Take

_GUNS = r"""\w*gun|pistol|revolver|rifle|carbine|smg|blaster|(?:cross|long)?bow(?! tie)|firearm|sidearm|derringer
    |launcher|taser|luger|magnum|uzi|musket|bazooka|cannon|flamethrower"""
_WIELDING = r"\b(?:my|(?:out|draws?|with|using|throws?|lobs?) (?:an?|some)) (?:\w+ )?"
_GUN = wording.pattern(rf"\b(?:{_GUNS})s?\b")
_OWN_GUN = wording.pattern(rf"{_WIELDING}(?:{_GUNS})\b")
_OWN_ARMS = wording.pattern(rf"{_WIELDING}(grenade|dynamite|sword|katana|explosive|jetpack)s?\b")
_SIDEARM = wording.pattern(r"^(?:service )?(?:gun|handgun|pistol|revolver|sidearm|knife|baton)$")
_FIRES = wording.pattern(r"\b(?:shoot|shot|fir(?:e|ing)|snipe|blast|bullet|round|trigger|gun)")
_PARTING = wording.pattern(r"^(?:drop|discard|ditch|(?:put|set)s? down)s? ")
# Visits, and what anyone has about them that no sheet lists.
_NO_ITEM = wording.pattern(
    r"^drops? (?:by|in)\b|\b(?:scarf|coat|jacket|gloves|hat|handkerchief|cigarettes?|pen|card)\b"
)
_HANDING = wording.pattern(r"\b(?:the|my|an?) ")
_TAKING = wording.pattern(
    r"\b(?:(?:pick|scoop|gather)s? up|(?:take|grab|pocket|collect|bring|borrow|accept)s?|help myself to) (?!my )"
)
_LOOKING = wording.pattern(
    r"""^(?:\w+ly )?(?:(?:take|have)s? a (?:\w+ )?look|(?:look|glance|peer|stare|gaze)s?
    |(?:examine|inspect|describe|check|eye)s?|(?:leaf|flip|thumb)s? through|sizes? (?:\S+ ){0,3}up|x)\b"""
)


def only_looks(case: Case) -> bool:
    return bool(_LOOKING.match(case.words)) and not re.search(r"\b(?:for|and|if|whether)\b", case.words)


def detail(case: Case) -> str | None:
    """The scene's detail that the words are about."""
    if named := likeness.mentioned(case.words, case.scene.details):
        return named
    thing = wording.noun(
        re.sub(r"^ ?(?:\w+ly )?(?:at|in|inside|over|out|under) ", "", _LOOKING.sub("", case.words))
    )
    like = likeness.best({name: likeness.closeness(thing, name) for name in case.scene.details if thing})
    return like.key if like.score > 0.35 else None


def lacking(case: Case) -> Deny | None:
    """A no, if the deed rests on a weapon that the character does not have."""
    if case.voice["query"] + case.voice["inquiry"] > 0.6:
        return None
    sheet = case.state.sheets[case.actor]
    # Some games keep weapons in fields of their own.
    carried = str(list(sheet.model_dump(exclude={"name", "about"}).values())).replace("_", " ")
    shoots = case.deed.kind == "shoot" and case.deed.chances["shoot"] > 0.5 and _FIRES.search(case.words)
    if (shoots or _OWN_GUN.search(case.words)) and not _GUN.search(carried):
        return Deny(reason=f"{case.actor} has no gun.")
    if (arms := _OWN_ARMS.search(case.words)) and arms[1].casefold() not in carried.casefold():
        return Deny(reason=f"{case.actor} has no {arms[1].casefold()}.")
    return None


def lying_here(case: Case) -> list[str]:
    """The scene's loose items that the words pick up."""
    found = _TAKING.search(case.words)
    parts = re.split(r",| and ", case.words[found.end() :]) if found else []
    return list(
        dict.fromkeys(
            filter(None, (likeness.mentioned(wording.noun(part), case.scene.items) for part in parts))
        )
    )


def takes(case: Case) -> bool:
    return bool(_TAKING.match(case.words))


def take(case: Case) -> list[Command]:
    thing = wording.named_after(_TAKING, case.words)
    if not likeness.keywords(thing) or likeness.mentioned(thing, case.state.sheets[case.actor].items):
        return [Allow(actor=case.who)]
    sort = examples.sorter("nouns").label(thing)
    if sort == "oddment" or (sort == "gear" and (_in_sight(case, thing) or case.scene.invented)):
        return [Take(item=thing, actor=case.who)]
    # “I take the parcel to Lamar” is an errand, and what it carries was never the sheet's concern.
    errand = sort != "weapon" and re.search(r" (?:to|and) ", case.words)
    if errand or sort == "habit" or (sort in ("fixture", "place", "person") and case.deed.kind != "take"):
        return [Allow(actor=case.who)]
    if sort in ("fixture", "place", "person"):
        return [Deny(reason="That is not something you can carry off.")]
    return [_none_here(thing)]


def out_of_reach(case: Case) -> Deny | None:
    """A no, if the deed is the theft of a weapon or a treasure that nothing says is here."""
    thing = stakes.prize(case)
    sort = examples.sorter("nouns").label(thing) if thing else ""
    # Anyone may have a wallet or a pistol about them, though not a rocket launcher.
    carried = case.opponent and (sort == "prize" or _SIDEARM.search(thing))
    return None if sort not in ("weapon", "prize") or carried or _in_sight(case, thing) else _none_here(thing)


def _in_sight(case: Case, thing: str) -> bool:
    told = " ".join((case.scene.text, *case.scene.details.values()))
    return likeness.keywords(thing.rpartition(" ")[2]) <= likeness.keywords(told)


def _none_here(thing: str) -> Deny:
    return Deny(reason=f"You see no {thing} here that is free for the taking.")


def parts_with(case: Case) -> bool:
    thing = wording.named_after(_PARTING, case.words)
    return bool(likeness.mentioned(thing, case.state.sheets[case.actor].items))


def drop(case: Case) -> list[Command]:
    item = likeness.mentioned(case.words, case.state.sheets[case.actor].items)
    if item is None:
        thing = wording.named_after(_HANDING, case.words)
        if (
            thing
            and not _NO_ITEM.search(case.words)
            and examples.sorter("nouns").label(thing) in ("weapon", "gear")
        ):
            return [Deny(reason=f"{case.actor} has no {thing}.")]
        return [Allow(actor=case.who)]
    rest = re.sub(re.escape(item), "", case.words, flags=re.IGNORECASE)
    friends = [name for name in case.state.company(case.actor) if name != case.actor]
    return [Drop(item=item, to=likeness.mentioned(rest, friends) or case.meant_by(rest), actor=case.who)]
