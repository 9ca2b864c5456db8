"""The example-based referee: a ruling on any action with no language model."""

from agent.referee import examples, going, likeness, menu, moves, pleading, reading, talking, things, wording
from agent.referee.case import Case
from agent.referee.deeds import ATTACKS, SOCIAL
from agent.referee.menu import Entry
from rules import engine
from rules.base import slug
from rules.calls import Attempt
from rules.command import Command
from rules.errors import Refusal
from rules.state import Call
from rules.story.drive import Allow, Deny
from rules.story.notes import Take
from rules.story.outcomes import open_obstacles
from rules.story.people import Fight, Talk, open_topics
from rules.story.places import Go, open_exits

_NO_PLEADING = "Saying so does not make it so. Say what you do, and the dice will say how it goes."
_NO_TIME = "There is no time for that: this is coming at you now."


def by_examples(case: Case) -> list[Command]:
    return settled(case) or improvised(case)


def safely(case: Case) -> list[Command]:
    """The same ruling if the rules accept it, and otherwise their reason as a no."""
    commands, state = by_examples(case), case.state
    try:
        for command in commands:
            state, _ = engine.apply(state, command, sender="gr")
    except Refusal as refusal:
        return [Deny(reason=str(refusal))]
    return commands


def settled(case: Case) -> list[Command] | None:
    """The ruling wherever the rules or the mission decide it, and None where it takes judgement."""
    if not case.hearing.prepared:
        return None
    return certain(case) or read_as(case, reading.ranked(case)[0].entry)


def improvised(case: Case) -> list[Command]:
    """For a deed that nothing is prepared for. Inside a mission, it has been read as one to roll for."""
    return [case.call()] if case.hearing.prepared or case.deed.needs_roll else [Allow()]


def certain(case: Case) -> list[Command] | None:
    """The ruling on a line that leaves nothing to weigh."""
    if case.game.fighting(case.state):
        return [things.lacking(case) or moves.in_fight(case)]
    if typed := verbatim(case):
        return [typed]
    if case.deed.empty and not talking.is_said_aloud(case):
        return [Deny(reason=_NO_PLEADING) if case.state.call or pleading.presses(case.text) else Allow()]
    if command := things.lacking(case) or moves.own(case):
        return [command]
    if case.state.call and (other_way := _another_way(case, case.state.call)):
        return [other_way]
    if command := talking.follow_up(case) or talking.to_nobody_here(case):
        return [command]
    if case.deed.chances["impossible"] > 0.5 and case.speech < 0.5:
        return [Deny(reason=f"That is beyond anything {case.actor} can do.")]
    if things.parts_with(case):
        return things.drop(case)
    if talking.is_note(case):
        return talking.note(case)
    return going.go(case) if going.plainly_goes(case) else None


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


def read_as(case: Case, entry: Entry) -> list[Command] | None:
    """The ruling if the line means `entry`. None is for a roll that nothing is prepared for."""
    match entry.sort:
        case "obstacle":
            return _attempt(case, entry.key)
        case "topic" | "chat":
            return talking.talk(case, entry)
        case "look":
            return [Allow(detail=entry.key, actor=case.who)]
        case "exit":
            return going.by_exit(case, entry.key)
        case "take":
            return [Take(item=item, actor=case.who) for item in things.lying_here(case) or [entry.key]]
        case "go":
            return going.go(case)
        case "meet":
            return talking.meet(case)
        case "allow":
            return _harmless(case)
    if case.deed.pressed and case.deed.chances[case.deed.kind] < 0.3 and case.voice["risky"] < 0.3:
        # With the pleading cut out, no deed is left to roll for.
        return [Deny(reason=_NO_PLEADING)]
    case.take_as_risky()
    return _beyond_dice(case)


def _another_way(case: Case, call: Call) -> Command | None:
    """With a call open, a new deed is a new way at the same thing, unless it is plainly aimed elsewhere."""
    if call.forced and not (call.obstacle and case.deed.needs_roll):
        return Deny(
            reason=f"{_NO_TIME} {'Roll, or meet it another way.' if call.obstacle else 'Roll first.'}"
        )
    if not case.deed.needs_roll:
        return None
    if not call.forced:
        best = reading.ranked(case)[0]
        elsewhere = best.entry.sort not in ("roll", "allow") and best.entry.key != call.obstacle
        if (elsewhere and best.chance > 0.7) or _victim(case):
            return None
    who = case.who if case.names_actor or call.actor == case.actor else call.actor
    if call.obstacle:
        # A danger that is withstood rather than tackled leaves no choice of method to a mere rewording.
        using = case.method if case.method_chance > 0.5 and case.deed.kind != "brace" else call.using
        return Attempt(obstacle=call.obstacle, using=using, goal=case.deed.goal, actor=who)
    fresh = case.call()
    if fresh.using == call.using or fresh.difficulty == "standard":
        # Rewording a deed does not make it easier.
        fresh = fresh.but(difficulty=call.difficulty, why=call.why)
    against = fresh.against or call.against
    return fresh.but(actor=who, against=against if against in case.state.present(who or case.actor) else None)


def _attempt(case: Case, key: str) -> list[Command]:
    obstacle, state = case.scene.obstacles[key], case.state
    if key not in open_obstacles(state, case.actor):
        if key in state.story.marks:
            return [Deny(reason=f"That is done already. {obstacle.success.text}".strip())]
        return [Deny(reason="That chance has gone. Try something else.")]
    # The mission's own phrases are its own way, whatever the examples would make of them.
    own_way = likeness.closest(case.words, menu.ways_to_say(obstacle)) > 0.8
    if (victim := _victim(case)) and not obstacle.fight and not own_way:
        return [Fight(foes=(victim,), actor=case.who)]
    sure = case.deed.roll_chance > 0.7 and case.method_chance > 0.75
    using = case.method if obstacle.using not in (None, case.method) and sure and not own_way else None
    first = things.lying_here(case) if " and " in case.words and not own_way else []
    return [
        *(Take(item=item, actor=case.who) for item in first if item not in state.sheets[case.actor].items),
        Attempt(obstacle=key, using=using, goal=case.deed.goal, actor=case.who),
    ]


def _harmless(case: Case) -> list[Command]:
    kind = case.deed.harmless_kind
    if things.takes(case):
        return things.take(case)
    parting = things.drop(case) if kind == "drop" else []
    if parting and not isinstance(parting[0], Allow):
        return parting
    if gesture := talking.gesture(case):
        return [gesture]
    if talking.only_speaks(case) and case.scene.invented and not wording.recalls(case.text):
        return talking.meet(case)
    known = examples.deeds().knows_a_word_of(case.text) or likeness.overlap(case.text, case.scene.text)
    if not known and not talking.acts(case) and examples.deeds().nearest(case.deed.words) < 0.35:
        return [Deny(reason=f"Say in other words what {case.actor} does.")]
    return [Allow(actor=case.who)]


def _victim(case: Case) -> str | None:
    """Whoever here is being attacked. A fight is too much to start on a guess."""
    deed = case.deed
    if deed.kind not in ("strike", "shoot") or sum(deed.chances[kind] for kind in ATTACKS) < 0.5:
        return None
    foes = (key for key, p in case.people.items() if case.state.attitude(key) == "hostile" or not p.speaks)
    unaimed = len(likeness.keywords(case.words)) == 1 or deed.kind == "strike"
    return case.opponent or (next(foes, None) if unaimed else None)


def _beyond_dice(case: Case) -> list[Command] | None:
    """Fights, and what no roll could bring about."""
    if victim := _victim(case):
        return [Fight(foes=(victim,), actor=case.who)]
    if case.deed.kind in (*SOCIAL, *ATTACKS) and not case.opponent:
        objects = [word.strip(",.") for word in case.words.split()[1:3]]
        if denial := next(filter(None, (talking.absence(case, word) for word in objects)), None):
            return [denial]
        if not case.people and not case.scene.invented and objects[:1] in (["him"], ["her"]):
            return [Deny(reason="There is nobody else here.")]
    return [denial] if (denial := things.out_of_reach(case)) else None
