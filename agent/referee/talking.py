"""Who is spoken to, and about what."""

import re

from agent.referee import examples, likeness, pleading, spotting, wording
from agent.referee.case import Case, femininity
from agent.referee.menu import Entry
from prompts.render import game_notes
from rules.base import matches, slug
from rules.command import Command
from rules.story.drive import Allow, Deny
from rules.story.notes import Note
from rules.story.people import Introduce, Talk, open_topics

_ADDRESS = wording.pattern(
    r"""^(?:\w+ly )?(?:go (?:and |to )?)?(?:(?:talk|speak|chat|say|whisper|shout|turn)\w*(?: hello| hi)? (?:to|with)
    |(?:ask|tell|question|greet|interview|thank|approach|find|hail|stop|confront|meet|show)s?|looks? for|flags? down
    |(?:yell|shout)s? at|calls? over|(?:go|walk)(?:e?s)? (?:up|over) to|is there)
    \s(?!(?:about|for|if|what|who|where|why|how|when|me|us|around)\b|")"""
)
_CALLED = wording.pattern(r"\s+(?:called|named)\s+")
_SOMEONE = wording.pattern(r"\b(?:some|any)(?:one|body)\b")
_SEEKING = wording.pattern(r"(?:go (?:and |to )?)?(?:find|looks? for|meet|is there)\b")
_GREETING = wording.pattern(
    r"(?:hey|hi|hello|thanks|(?:good )?(?:morning|afternoon|evening)),? (\w+(?: \w+)?)(?:[,.!?]|$)"
)
_SAYS = wording.pattern(r"\b(?:say|thank|greet|apologi[sz]e|introduce myself|offer)\b")
_TOWARD_SOMEONE = re.compile(
    r"\b(?:to|for|give|hand|pour|hug|pat|help|show|(?:smile|nod|wink) at)"
    r" (?:him|her\b|the \w+\W*$|[A-Z])"
)
_NAME = r"[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_YOU = wording.pattern(r"\b(?:you|your|yours|yourself|ya|u|ur)\b")
_REMEMBER = wording.pattern(
    r"^(?:remember(?= that|:)|note|make a note|keep in mind|write down|don't forget|remind me)(?: that| of|:)?\s"
)
_PROMISE = wording.pattern(r"(?<!n't )(?<!not )(?<!no )\b(?:promis|swear|swore|vow|pledg|my word|agree)")
_MORE = wording.pattern(
    r"""\W*(?:(?:and|so|ok(?:ay)?|please)\W+)*(?:and|then(?: what(?: happened)?)?|go on|keep (?:going|talking)
    |tell (?:me|us) more|(?:what|anything) else|what happened (?:next|then)|is that all)(?:\W+please)?\W*$"""
)
_ALOUD = wording.pattern(
    r"""^(?:you(?:'re|'ve|r)?\b|(?:give|hand|show|pass|lend|tell) (?:me|us)\b|I (?:don't|do not) (?:believe|trust) you
    |\w+ your\b|(?:really|seriously|honestly)\?)"""
)
_AFTER_A_NAME = wording.pattern(r"(?:what|whats|how|who|where|why|which|is|are|do|does|did|was|can|you)\b")
_DOES = wording.pattern(
    r"""\b(?:I|we)(?:'ll|'m| am| will)?\s(?!(?:have|had|was|were|gave|think|know|mean|guess|don't|didn't|see|hear
    |just (?:listen|look|watch)|(?!proceed|speed|need|feed)\w+ed)\b)"""
)
_TITLE = wording.pattern(r"(?:miss|ma'am|madam|lady|sir|mister)$")


def is_said_aloud(case: Case) -> bool:
    """Speech that was typed without quotation marks, such as “You're lying”."""
    return bool(case.people and _ALOUD.match(case.text)) and not pleading.presses(case.text)


def only_speaks(case: Case) -> bool:
    return (case.speech > 0.75 or is_said_aloud(case)) and not acts(case)


def says_you(case: Case) -> bool:
    return bool(_YOU.search(case.text))


def acts(case: Case) -> bool:
    """Whether the player's character does something, outside of what they say."""
    return bool(_DOES.search(wording.QUOTE.sub("", case.text)))


def follow_up(case: Case) -> Talk | None:
    """“Go on” draws out what the talk so far has led to, or else the next thing they would offer."""
    person, marks = case.state.story.talking_to, case.state.story.marks
    if person not in case.people or not _MORE.match(case.text):
        return None
    heard = marks & case.people[person].topics.keys()
    # Only plain questions: “go on” must not accuse anyone, or show them anything.
    fresh = {
        key: topic
        for key, topic in open_topics(case.state, person).items()
        if topic.suggest and key not in marks and topic.ask.startswith("Ask")
    }
    led_to = (key for key, topic in fresh.items() if heard & {*topic.needs, *topic.needs_any})
    return Talk(person=person, topic=next(led_to, next(iter(fresh), None)), actor=case.who)


def addressee(case: Case) -> str:
    """The player's words for whoever they speak to or seek, if any."""
    return wording.named_after(_ADDRESS, case.words)


def named_listener(case: Case) -> str | None:
    """The person here whom the words themselves say is spoken to."""
    whom = addressee(case)
    if not whom:
        return _hailed(case)
    if _CALLED.search(whom):
        return case.named_in(_CALLED.split(whom)[1])
    like = likeness.best(
        {key: likeness.closeness(whom, wording.noun(p.role)) for key, p in case.people.items() if p.role}
    )
    # The mission may call its foreman “the driver” in what it suggests doing to him.
    suggested = (
        each.against
        for each in case.scene.obstacles.values()
        if each.against in case.people and f"the {whom} ".casefold() in f"{each.action} ".casefold()
    )
    return case.meant_by(whom) or (like.key if like.score > 0.45 else next(suggested, None))


def _hailed(case: Case) -> str | None:
    parts = wording.clauses(case.text.replace('"', ""))
    ends = (parts[0], parts[-1], *parts[1:-1]) if len(parts) > 1 else ()
    hailed = (case.meant_by(p) if _TITLE.match(p) else case.named_in(p) for p in ends if len(p.split()) <= 3)
    first, _, rest = case.text.partition(" ")
    return next(filter(None, hailed), None) or (case.named_in(first) if _AFTER_A_NAME.match(rest) else None)


def stranger(case: Case) -> str:
    """The player's words for whoever they speak to, if that is nobody here."""
    return "" if named_listener(case) else addressee(case) or _greeted(case)


def _called_by_name(case: Case) -> str:
    """The name at the end of “What did you do to him, Lathrop?”"""
    found = None if named_listener(case) else re.search(rf", (?:Mr?s?\.? )?({_NAME})\W*$", case.text)
    return found[1] if found and says_you(case) else ""


def _greeted(case: Case) -> str:
    found = _GREETING.match(case.text.strip('"'))
    return found[1] if found and found[1].istitle() and not _TITLE.match(found[1]) else ""


def to_nobody_here(case: Case) -> Command | None:
    """Words to a companion, or to one of the story's people who is dead or elsewhere."""
    whom = stranger(case) or _called_by_name(case)
    if whom and matches(whom, {name: name for name in case.state.sheets}) and not case.deed.needs_roll:
        return Allow(actor=case.who)
    # Looking for someone is a question for whoever is here, or a journey.
    return absence(case, whom) if whom and not _SEEKING.match(case.words) else None


def talk(case: Case, entry: Entry) -> list[Command]:
    if entry.person is None or (not named_listener(case) and _greeted(case)):
        return meet(case)
    return [Talk(person=entry.person, topic=entry.key or None, actor=case.who)]


def gesture(case: Case) -> Talk | None:
    """A harmless deed that is done to or for someone gets their reply."""
    speakers = [key for key, person in case.people.items() if person.speaks]
    sole = speakers[0] if len(speakers) == 1 and _SAYS.search(case.words) else None
    aimed = _TOWARD_SOMEONE.search(case.words) or _SAYS.search(case.words)
    person = (case.meant_by(case.words) or sole) if aimed and case.voice["look"] < 0.4 else None
    return Talk(person=person, actor=case.who) if person in speakers and person else None


def meet(case: Case) -> list[Command]:
    """Speech with someone whom the mission lacks, who is made up on the spot and lasts."""
    if (person := named_listener(case)) and not spotting.new_person(case):
        return [Talk(person=person, actor=case.who)]
    whom = stranger(case)
    role, *given = _CALLED.split(whom, maxsplit=1)
    if whom.istitle():
        role, given = "", [whom]
    elif not _is_someone(role):
        role = spotting.new_person(case) or next(filter(_is_someone, wording.nouns(case.words)), "")
    if (
        role
        and not given
        and (named := re.search(rf"{re.escape(role)}(?:, (?:\w+ )?| )({_NAME})", case.words))
    ):
        given = [named[1]]
    denial = absence(case, given[0]) if given else None
    speaker = next((key for key, person in case.people.items() if person.speaks), None)
    seeking = case.voice["seek"] > 0.5 and acts(case)
    if speaker and (denial or not (role or given or seeking)):
        return [Talk(person=case.named_in(case.words) or speaker, actor=case.who)]
    if denial or not (role or given or seeking or case.scene.invented or _SOMEONE.search(case.words)):
        return [denial or (Deny(reason="There is nobody here to answer.") if whom else Allow(actor=case.who))]
    name = given[0].title() if given else _unused_name(case, role)
    role = role.casefold() or ("local" if case.scene.invented else "passer-by")
    return [Introduce(name=name, role=role, actor=case.who), Talk(person=name, actor=case.who)]


def _is_someone(words: str) -> bool:
    vague = not likeness.keywords(words) or _SOMEONE.search(words)
    return not vague and examples.sorter("nouns").label(words) == "person"


def absence(case: Case, whom: str) -> Deny | None:
    """A no, if `whom` is one of the story's people and is not here. It tells nothing of the unmet."""
    people = case.state.mission.people
    for key in matches(whom, {key: person.name for key, person in people.items() if key not in case.people}):
        if f"{key}.dead" in case.state.story.marks:
            return Deny(reason=f"{people[key].name} is dead.")
        if whom[0].isupper() or slug(whom) in (key, slug(people[key].name)):
            return Deny(reason=f"There is no sign of {wording.sentence(whom)} here.")
    return None


def _unused_name(case: Case, role: str) -> str:
    people = case.state.mission.people.values()
    taken = likeness.keywords(" ".join([*case.state.sheets, *(person.name for person in people)]))
    names = game_notes(case.game.id)["names"]
    start = case.state.seed % len(names)
    free = (name for name in names[start:] + names[:start] if taken.isdisjoint(likeness.keywords(name)))
    wanted = femininity(role)
    fitting = (name for name in free if not wanted or _sounds_feminine(name) == (wanted > 0))
    return next(fitting, f"Stranger {len(people)}")


def _sounds_feminine(name: str) -> bool:
    return likeness.closeness(name, "she is a woman") > likeness.closeness(name, "he is a man")


def note(case: Case) -> list[Command]:
    """Something the player wants remembered, or a promise, which whoever is listening also hears."""
    if found := _REMEMBER.match(case.words):
        fact = wording.sentence(case.words[found.end() :])
        return [Note(kind="thread", subject=fact[:60], text=f"{fact}.")]
    person = case.meant_by(case.words) or named_listener(case)
    to = f" to {case.people[person].name}" if person else ""
    words = case.deed.goal.strip('"')
    promise = Note(
        kind="promise",
        subject=wording.sentence(case.words.strip('"'))[:60],
        text=f"{case.actor}'s promise{to}: “{words}”",
    )
    return [promise, Talk(person=person, actor=case.who) if person else Allow(actor=case.who)]


def is_note(case: Case) -> bool:
    chances = case.deed.chances
    promised = (chances["promise"] > 0.3 or next(iter(chances)) == "promise") and _PROMISE.search(case.words)
    return bool(promised or (_REMEMBER.match(case.words) and not case.deed.needs_roll))
