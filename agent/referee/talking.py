"""Who is spoken to, and about what."""

from agent.referee import examples, likeness, prepared, wording
from agent.referee.case import Case, femininity
from prompts.render import game_notes
from rules.base import matches, slug
from rules.command import Command
from rules.story.drive import Allow, Deny
from rules.story.notes import Note
from rules.story.people import Introduce, Talk

ON_TOPIC = 0.47
_ADDRESS = wording.pattern(
    r"""^(?:\w+ly )?(?:go (?:and |to )?)?(?:(?:talk|speak|chat|say|whisper|shout|turn)\w*(?: hello| hi)? (?:to|with)
    |(?:ask|tell|question|greet|interview|thank|approach|find|hail|stop|confront|meet|show)s?|looks? for|flags? down
    |calls? over|(?:go|walk)(?:e?s)? (?:up|over) to|is there)
    \s(?!(?:about|for|if|what|who|where|why|how|when|me|us|around)\b|")"""
)
_CALLED = wording.pattern(r"\s+(?:called|named)\s+")
_SOMEONE = wording.pattern(r"^(?:some|any)(?:one|body)\b")
_REMEMBER = wording.pattern(
    r"^(?:remember(?= that|:)|note|make a note|keep in mind|write down|don't forget|remind me)(?: that| of|:)?\s"
)
_PROMISE = wording.pattern(r"\b(?:promis|swear|swore|vow|pledg|my word|agree)")


def seeks_by_name(case: Case) -> bool:
    return bool(_CALLED.search(addressee(case)))


def addressee(case: Case) -> str:
    """The player's words for whoever they speak to or seek, if any."""
    return wording.named_after(_ADDRESS, case.words)


def listener(case: Case) -> str | None:
    """The person here who is spoken to, where the words or the conversation so far tell."""
    if seeks_by_name(case):
        return case.named_in(_CALLED.split(addressee(case))[1])
    if whom := addressee(case):
        roles = {
            key: prepared.closest(whom, [wording.noun(p.role)]) for key, p in case.people.items() if p.role
        }
        like = prepared.best(roles)
        return case.meant_by(whom) or (like.key if like.score > 0.45 else None)
    parts = wording.clauses(case.text.replace('"', ""))
    ends = (parts[0], parts[-1]) if len(parts) > 1 else ()
    hailed = (case.named_in(part) for part in ends if len(part.split()) <= 3)
    talking = case.state.story.talking_to
    return next(filter(None, hailed), talking if talking in case.people else None)


def likeliest_topic(case: Case) -> tuple[str | None, prepared.Match]:
    person, whom = listener(case), addressee(case)
    if whom and not person:
        return None, prepared.Match()
    text = case.words.replace(whom, "", 1).replace(" the  ", " ").replace("  ", " ") if whom else case.words
    candidates = [person] if person else [key for key, each in case.people.items() if each.speaks]
    found = [(key, prepared.topic(case, key, text)) for key in candidates]
    return max(found, key=lambda pair: pair[1].score, default=(None, prepared.Match()))


def talk(case: Case) -> list[Command]:
    person, topic = likeliest_topic(case)
    if person:
        return [Talk(person=person, topic=topic.key if topic.score > ON_TOPIC else None, actor=case.who)]
    whom = addressee(case)
    if not whom or matches(whom, {name: name for name in case.state.sheets}):
        return [Allow(actor=case.who)]
    if denial := absence(case, whom):
        return [denial]
    if whom.casefold() in ("him", "her", "them", "it"):
        return [Deny(reason="There is nobody like that here to talk to.")]
    return _introduce(case, whom)


def absence(case: Case, whom: str) -> Deny | None:
    """A no, if `whom` is one of the story's people and is not here. It tells nothing of the unmet."""
    people = case.state.mission.people
    for key in matches(whom, {key: person.name for key, person in people.items() if key not in case.people}):
        if f"{key}.dead" in case.state.story.marks:
            return Deny(reason=f"{people[key].name} is dead.")
        if whom[0].isupper() or slug(whom) in (key, slug(people[key].name)):
            return Deny(reason=f"There is no sign of {wording.sentence(whom)} here.")
    return None


def _introduce(case: Case, whom: str) -> list[Command]:
    role, *given = _CALLED.split(whom, maxsplit=1)
    if _SOMEONE.match(whom):
        if speaker := next((key for key, person in case.people.items() if person.speaks), None):
            return [Talk(person=speaker, actor=case.who)]
        role = "passer-by"
    elif not given and whom.istitle():
        role, given = "", [whom]
    elif not given and examples.sorter("nouns").label(whom) != "person":
        return [Allow(actor=case.who)]
    people = case.state.mission.people.values()
    taken = likeness.keywords(" ".join([*case.state.sheets, *(person.name for person in people)]))
    names = game_notes(case.game.id)["names"]
    start = case.state.seed % len(names)
    free = (name for name in names[start:] + names[:start] if taken.isdisjoint(likeness.keywords(name)))
    wanted = femininity(role)
    fitting = (name for name in free if not wanted or _sounds_feminine(name) == (wanted > 0))
    name = given[0].title() if given else next(fitting, f"Stranger {len(people)}")
    return [Introduce(name=name, role=role.casefold(), actor=case.who), Talk(person=name, actor=case.who)]


def _sounds_feminine(name: str) -> bool:
    return likeness.closeness(name, "she is a woman") > likeness.closeness(name, "he is a man")


def note(case: Case) -> list[Command]:
    """Something the player wants remembered, or a promise, which whoever is listening also hears."""
    if found := _REMEMBER.match(case.words):
        fact = wording.sentence(case.words[found.end() :])
        return [Note(kind="thread", subject=fact[:60], text=f"{fact}.")]
    person = case.meant_by(case.words) or listener(case)
    to = f" to {case.people[person].name}" if person else ""
    words = case.deed.goal.strip('"')
    promise = Note(
        kind="promise",
        subject=wording.sentence(case.words.strip('"'))[:60],
        text=f"{case.actor}'s promise{to}: “{words}”",
    )
    return [promise, Talk(person=person, actor=case.who) if person else Allow(actor=case.who)]


def is_note(case: Case) -> bool:
    promised = case.deed.chances["promise"] > 0.3 and _PROMISE.search(case.words)
    return bool(promised or (_REMEMBER.match(case.words) and not case.deed.needs_roll))
