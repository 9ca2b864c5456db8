"""Matching a player's words to what the mission has ready: obstacles, topics and exits."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from agent.referee import examples, likeness, wording
from agent.referee.case import ATTACKS, Case, names_someone
from rules.base import slug
from rules.calls import Attempt
from rules.command import Command
from rules.state import State
from rules.story.mission import Exit, Obstacle, Person, Topic
from rules.story.outcomes import open_obstacles
from rules.story.people import Talk, open_topics
from rules.story.places import Go, open_exits
from rules.story.view import in_play

_SENSES = wording.pattern(
    r"""(?:(?P<sight>look(?!s? for)|glance|peer|examine|inspect|watch)|(?P<hearing>listen|eavesdrop)
    |(?P<smell>sniff|smell)|(?P<touch>knock(?=s? (?:on|at))|touch))"""
)
_ASKING = wording.pattern(
    r"^(?:ask|question|talk|speak|chat|enquire|inquire|tell me|say)s?\b(?: to| with)?(?: him| her| them)?(?: about)?"
)
_ASKS_NOTHING = likeness.keywords("who why how when where which really sure since")


@dataclass(frozen=True)
class Match:
    key: str = ""
    score: float = 0.0


def best(scores: Mapping[str, float]) -> Match:
    return max((Match(*each) for each in scores.items()), key=lambda match: match.score, default=Match())


def closest(text: str, phrases: Iterable[str]) -> float:
    return max((likeness.closeness(text, phrase) for phrase in phrases), default=0.0)


def ways_to_say(thing: Obstacle | Exit) -> list[str]:
    return [wording.bare(phrase) for phrase in (thing.action, *thing.phrases)]


def verbatim(case: Case) -> Command | None:
    """A suggestion that was typed out as it was shown."""
    state, typed = case.state, {slug(case.text), slug(case.words)}
    for key, obstacle in open_obstacles(state, case.actor).items():
        if slug(obstacle.action) in typed:
            return Attempt(obstacle=key, actor=case.who)
    for person in case.people:
        for key, topic in open_topics(state, person).items():
            if slug(topic.ask) in typed:
                return Talk(person=person, topic=key, actor=case.who)
    ways = (way for way in open_exits(state, case.actor) if slug(way.action) in typed)
    return next((Go(place=way.to, actor=case.who) for way in ways), None)


def obstacle(case: Case, among: Mapping[str, Obstacle]) -> Match:
    """The likeliest, by wording, by the things it names, and by being the same kind of deed."""
    scores = {}
    for key, each in among.items():
        phrases = ways_to_say(each)
        if sense := _sense(case.words):
            # Looking or listening must never bring on a deed that does more than that.
            phrases = [phrase for phrase in phrases if _sense(phrase) == sense or not each.using]
        near = closest(case.words, phrases)
        if near < 0.25 or (each.fight and near < 0.9 and case.deed.kind not in ATTACKS):
            continue
        if (
            case.deed.kind in ("strike", "shoot")
            and not each.fight
            and near < 0.8
            and names_someone(case.words)
        ):
            continue
        # Telling a phrase's kind takes the slow encoder, so it is kept for those that could matter.
        likeliest = sorted(phrases, key=lambda phrase: -likeness.closeness(case.words, phrase))
        alike = max(_same_kind(case, phrase) for phrase in likeliest[: 3 if near > 0.35 else 1])
        mine = likeness.keywords(case.words)
        covered = len(mine & likeness.keywords(" ".join(phrases))) / max(len(mine), 2)
        aimed = bool(case.opponent) and (case.opponent == each.against or case.opponent in each.fight)
        astray = bool(case.opponent and each.against) and not aimed
        # Hanging up the phone is not listening to it, though both are about the phone.
        verbs = {stem for phrase in phrases for stem in likeness.stems(phrase)}
        astray |= (
            case.deed.chances["ordinary"] > 0.8
            and near < 0.6
            and verbs.isdisjoint(likeness.stems(case.words)[:1])
            and " and " not in case.words
        )
        scores[key] = 0.8 * near + 0.2 * (alike + covered + (aimed * alike) - astray)
    return best(scores)


def confirmed(case: Case, found: Match) -> bool:
    """Whether the deep encoder, reading on its own, picks the same obstacle as a middling match did."""
    among = open_obstacles(case.state, case.actor)
    if found.score < 0.3 or among[found.key].fight or not likeness.DEEP.ready():
        return False
    mine = likeness.vector(likeness.DEEP, case.words)[0]
    second = best(
        {
            key: max(float(mine @ likeness.vector(likeness.DEEP, phrase)[0]) for phrase in ways_to_say(each))
            for key, each in among.items()
        }
    )
    return second.key == found.key and second.score + found.score > 0.93


def _sense(words: str) -> str | None:
    found = _SENSES.match(words)
    return found.lastgroup if found and " and " not in words else None


def _same_kind(case: Case, phrase: str) -> float:
    theirs = examples.deeds().classify(phrase)
    mine = case.deed.chances
    ways_in = min(sum(chances[kind] for kind in ("smash", "unlock")) for chances in (mine, theirs))
    return max(ways_in, sum(min(chance, theirs[kind]) for kind, chance in mine.items()))


def _question(text: str, person: Person) -> str:
    """What is asked, without who is asked."""
    names = "|".join(map(re.escape, person.name.split()))
    text = re.sub(rf"\b(?:the )?(?:{names})\b(?!')[, ]*", "", wording.bare(text), flags=re.IGNORECASE)
    return _ASKING.sub("", text.replace('"', "")).strip(" ,?.")


def _questions(topic: Topic, person: Person) -> list[str]:
    return [_question(phrase, person) for phrase in (topic.ask, *topic.phrases)]


def topic(case: Case, person: str, text: str) -> Match:
    """The topic that fits the words, or one question among them, as the chat around it only blurs it."""
    parts = [text, *(part for part in wording.questions(text)[-2:] if len(part.split()) > 3)]
    return max((_topic(case, person, part) for part in parts), key=lambda match: match.score)


def _topic(case: Case, person: str, text: str) -> Match:
    speaker = case.people[person]
    asked = _question(text, speaker)
    if not asked:
        return Match()
    mine, scores = likeness.keywords(asked), {}
    for key, each in open_topics(case.state, person).items():
        phrases = _questions(each, speaker)
        covered = len(mine & likeness.keywords(" ".join((*phrases, each.says)))) / max(len(mine), 1)
        # Of two that fit, the one not yet heard is the one wanted.
        scores[key] = 0.9 * closest(asked, phrases) + 0.15 * covered - 0.04 * (key in case.state.story.marks)
    found = best(scores)
    # “Who's that?” is like every question that begins with “who”.
    return found if mine - _ASKS_NOTHING or len(asked.split()) > 2 else Match()


def warm(state: State) -> None:
    actor = in_play(state)
    scene = state.scene_of(actor)
    examples.difficulty().scores(scene.title)
    examples.sorter("nouns").scores(scene.title)
    examples.moves(state.game).scores(scene.title)
    for phrase in [
        scene.title,
        *(phrase for each in scene.obstacles.values() for phrase in ways_to_say(each)),
    ]:
        examples.deeds().scores(phrase)
    phrases = [phrase for way in scene.exits for phrase in ways_to_say(way)]
    for person in (state.mission.people[key] for key in state.present(actor)):
        phrases += [phrase for each in person.topics.values() for phrase in _questions(each, person)]
    closest(scene.title, [*phrases, *scene.details])
