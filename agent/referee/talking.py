"""Who is spoken to, and about what."""

from agent.referee import examples, likeness, pleading, prepared, wording
from agent.referee.case import Case, femininity
from prompts.render import game_notes
from rules.base import matches, slug
from rules.command import Command
from rules.story.drive import Allow, Deny
from rules.story.notes import Note
from rules.story.people import Introduce, Talk, open_topics

ON_TOPIC = 0.47
# Once words are known to be talk, a loose fit with a prepared answer is better than a shrug.
NEAR_TOPIC = 0.32
_ADDRESS = wording.pattern(
    r"""^(?:\w+ly )?(?:go (?:and |to )?)?(?:(?:talk|speak|chat|say|whisper|shout|turn)\w*(?: hello| hi)? (?:to|with)
    |(?:ask|tell|question|greet|interview|thank|approach|find|hail|stop|confront|meet|show)s?|looks? for|flags? down
    |(?:yell|shout)s? at|calls? over|(?:go|walk)(?:e?s)? (?:up|over) to|is there)
    \s(?!(?:about|for|if|what|who|where|why|how|when|me|us|around)\b|")"""
)
_CALLED = wording.pattern(r"\s+(?:called|named)\s+")
_SOMEONE = wording.pattern(r"^(?:some|any)(?:one|body)\b")
_REMEMBER = wording.pattern(
    r"^(?:remember(?= that|:)|note|make a note|keep in mind|write down|don't forget|remind me)(?: that| of|:)?\s"
)
_PROMISE = wording.pattern(r"\b(?:promis|swear|swore|vow|pledg|my word|agree)")
_MORE = wording.pattern(
    r"""\W*(?:(?:and|so|ok(?:ay)?|please)\W+)*(?:and|then(?: what(?: happened)?)?|go on|keep (?:going|talking)
    |tell (?:me|us) more|(?:what|anything) else|what happened (?:next|then)|is that all)(?:\W+please)?\W*$"""
)
_ALOUD = wording.pattern(
    r"""^(?:you(?:'re|'ve|r)?\b|(?:give|hand|show|pass|lend|tell) (?:me|us)\b|I (?:don't|do not) (?:believe|trust) you
    |\w+ your\b|(?:really|seriously|honestly)\?)"""
)
_REMARK = wording.pattern(
    r"""(?:(?:ok(?:ay)?|so|well|and|but)\b\W*)*(?:that's|that is|those|these|sorry|hey|hi|hello
    |(?:good )?(?:morning|evening)
    |what|whats|how|who|where|why|which|anything|anybody|mrs?|miss|ma'am|sir|listen to me|is|are|does|did|was)\b"""
)
_DOES = wording.pattern(
    r"""\b(?:I|we)(?:'ll|'m| am| will)?\s(?!(?:have|had|was|were|gave|think|know|mean|guess|don't|didn't|see|hear
    |just (?:listen|look|watch)|(?!proceed|speed|need|feed)\w+ed)\b)"""
)
_TITLE = wording.pattern(r"(?:miss|ma'am|madam|lady|sir|mister)$")


def is_said_aloud(case: Case) -> bool:
    """Speech that was typed without quotation marks, such as “You're lying”."""
    return bool(case.people and _ALOUD.match(case.text)) and not pleading.presses(case.text)


def is_remark(case: Case) -> bool:
    """A question or comment in which nobody does anything, however violent its nouns."""
    does = _DOES.search(case.text) or case.deed.pressed or case.names_actor
    return bool(_REMARK.match(case.text) or _hailed_first(case)) and not does


def _hailed_first(case: Case) -> str | None:
    """Whoever is named at the very start, as in “carla does that mean anything”."""
    first, _, rest = case.text.partition(" ")
    return case.named_in(first) if _REMARK.match(rest) else None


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
        # The mission may call its foreman “the driver” in what it suggests doing to him.
        suggested = (
            each.against
            for each in case.scene.obstacles.values()
            if each.against in case.people and f"the {whom} ".casefold() in f"{each.action} ".casefold()
        )
        return case.meant_by(whom) or (like.key if like.score > 0.45 else next(suggested, None))
    talking = case.state.story.talking_to
    return _hailed(case) or (talking if talking in case.people else None)


def _hailed(case: Case) -> str | None:
    parts = wording.clauses(case.text.replace('"', ""))
    ends = (parts[0], parts[-1], *parts[1:-1]) if len(parts) > 1 else ()
    hailed = (case.meant_by(p) if _TITLE.match(p) else case.named_in(p) for p in ends if len(p.split()) <= 3)
    return next(filter(None, hailed), None) or _hailed_first(case)


def likeliest_topic(case: Case) -> tuple[str | None, prepared.Match]:
    person, whom = listener(case), addressee(case)
    if whom and not person:
        return None, prepared.Match()
    text = case.words.replace(whom, "", 1).replace(" the  ", " ").replace("  ", " ") if whom else case.words
    speakers = [key for key, each in case.people.items() if each.speaks]
    found = {key: prepared.topic(case, key, text) for key in ([person] if whom and person else speakers)}
    fittest = max(found, key=lambda key: found[key].score, default=None)
    if not person or not fittest:
        return person or fittest, found.get(fittest or "", prepared.Match())
    theirs = found.get(person, prepared.Match())
    # A question that is plainly for someone else turns the conversation to them.
    turned = not _hailed(case) and found[fittest].score > max(0.7, theirs.score + 0.2)
    return (fittest, found[fittest]) if turned else (person, theirs)


def talk(case: Case) -> list[Command]:
    person, topic = likeliest_topic(case)
    if person:
        return [Talk(person=person, topic=topic.key if topic.score > NEAR_TOPIC else None, actor=case.who)]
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
    if given and (denial := absence(case, given[0])):
        # Asking after one of the story's people is a question for whoever is here.
        speaker = next((key for key, person in case.people.items() if person.speaks), None)
        if speaker is None:
            return [denial]
        topic = prepared.topic(case, speaker, case.words)
        return [Talk(person=speaker, topic=topic.key if topic.score > NEAR_TOPIC else None, actor=case.who)]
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
