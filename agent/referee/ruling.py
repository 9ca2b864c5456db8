"""The example-based referee: a ruling on any action with no language model."""

from agent.referee import examples, going, prepared, talking, things, wording
from agent.referee.case import SOCIAL, Case
from rules import engine
from rules.calls import Attempt
from rules.command import Command
from rules.errors import Refusal
from rules.state import Call
from rules.story.drive import Allow, Deny
from rules.story.notes import Take
from rules.story.outcomes import open_obstacles
from rules.story.people import Fight

# How well words must fit a prepared obstacle: for a deed that is rolled for anyway, and for a harmless one.
FITS, PLAINLY_FITS = 0.56, 0.74
_NO_PLEADING = "Saying so does not make it so. Say what you do, and the dice will say how it goes."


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
    if case.game.fighting(case.state):
        return [things.lacking(case) or _move(case, only=True) or Deny(reason=case.game.prompt(case.state))]
    if typed := prepared.verbatim(case):
        return [typed]
    if case.deed.empty:
        return [Deny(reason=_NO_PLEADING)]
    if command := things.lacking(case) or _move(case, only=False):
        return [command]
    if case.state.call and (other_way := _another_way(case, case.state.call)):
        return [other_way]
    return _from_mission(case) or _beyond_dice(case)


def improvised(case: Case, *, roll: bool | None = None) -> list[Command]:
    if case.deed.needs_roll if roll is None else roll:
        return [case.call()]
    if not case.hearing.prepared:
        return [Allow()]
    kind = case.deed.harmless_kind
    if kind == "go" or (kind == "seek" and not talking.addressee(case)):
        return going.go(case)
    if kind in ("talk", "seek") or _is_talk(case):
        return talking.talk(case)
    if kind == "take":
        return things.take(case)
    if kind == "drop":
        return things.drop(case)
    return [Allow(detail=things.detail(case) if kind == "look" else None, actor=case.who)]


def _move(case: Case, *, only: bool) -> Command | None:
    """One of the game's own moves. Unless they are the `only` choices, it must beat every ordinary deed."""
    intents = case.game.intents(case.state, case.actor)
    if not intents:
        return None
    moves, words = examples.moves(case.game.id), case.deed.words
    ranked = list(moves.classify(words))
    if not only:
        fit = moves.nearest(words)
        if fit < 0.55 or fit < examples.deeds().nearest(words) - 0.02 or moves.scores(words).max() < 0.4:
            return None
        if prepared.obstacle(case, open_obstacles(case.state, case.actor)).score > max(fit, PLAINLY_FITS):
            return None
        ranked = ranked[:1]
    elif not case.deed.needs_roll and moves.scores(words).max() < 0.4:
        return None
    person = case.meant_by(case.words)
    intent = next((label for label in ranked if label in intents), None)
    if intent is None:
        return None
    return case.game.interpret(case.state, intent, actor=case.actor, text=case.text, person=person)


def _another_way(case: Case, call: Call) -> Command | None:
    """With a call open, a new deed is a new way at the same thing, unless it is plainly aimed elsewhere."""
    if call.forced and not (call.obstacle and case.deed.needs_roll):
        return Deny(
            reason="There is no time for that: this is coming at you now. Roll, or meet it another way."
        )
    if not case.deed.needs_roll:
        return None
    if not call.forced:
        other = prepared.obstacle(case, open_obstacles(case.state, case.actor))
        if (other.score > PLAINLY_FITS and other.key != call.obstacle) or _victim(case):
            return None
    if call.obstacle:
        return Attempt(obstacle=call.obstacle, using=case.method, goal=case.deed.goal, actor=case.who)
    fresh = case.call()
    if fresh.using == call.using or fresh.difficulty == "standard":
        # Rewording a deed does not make it easier.
        fresh = fresh.but(difficulty=call.difficulty, why=call.why)
    return fresh.but(against=fresh.against or (call.against if call.against in case.people else None))


def _is_talk(case: Case) -> bool:
    spoken = wording.is_speech(case.text) or (wording.is_question(case.text) and not case.deed.pressed)
    return bool(case.people) and spoken and case.deed.chances["look"] < 0.6 and not _asks_leave(case)


def _asks_leave(case: Case) -> bool:
    """“Can I climb it?” is put to the referee, not to anyone in the story."""
    return (
        case.text.casefold().startswith(("can i ", "could i ", "can we ", "could we "))
        and case.deed.needs_roll
    )


def _from_mission(case: Case) -> list[Command] | None:
    state, deed = case.state, case.deed
    ready = open_obstacles(state, case.actor)
    found = prepared.obstacle(case, ready)
    looking = things.only_looks(case)
    if looking and (seen := things.detail(case)):
        # A look is only a look. Looking again may be the search that the mission has ready.
        if f"{state.story.where[case.actor]}.{seen}" not in state.story.marks or found.score < 0.9:
            return [Allow(detail=seen, actor=case.who)]
    if (
        found.score < 0.9
        and (loose := things.lying_here(case))
        and (deed.kind == "take" or not deed.needs_roll or len(case.words.split()) < 5)
    ):
        return [Take(item=item, actor=case.who) for item in loose]
    if talking.is_note(case):
        return talking.note(case)
    speaking = _is_talk(case) or deed.kind == "talk"
    if speaking or deed.kind in (*SOCIAL, "contacts", "study", "drop"):
        topic = talking.likeliest_topic(case)[1]
        enough = talking.ON_TOPIC if speaking and not (deed.needs_roll and deed.kind in SOCIAL) else 0.68
        if topic.score > max(enough, found.score - 0.1 * speaking):
            return talking.talk(case)
    way = going.known_place(case)
    if (
        way.score > max(0.8, found.score)
        and way.key != state.story.where[case.actor]
        and not speaking
        and (deed.kind in ("go", "drive", "seek") or not going.destination(case))
    ):
        return going.go(case)
    if found.score > (FITS if deed.needs_roll and not looking and not speaking else PLAINLY_FITS):
        return [_attempt(case, found)]
    tried = {key: each for key, each in case.scene.obstacles.items() if f"{key}.tried" in state.story.marks}
    if (
        deed.needs_roll
        and not _victim(case)
        and (again := prepared.obstacle(case, tried)).score > PLAINLY_FITS
    ):
        done = again.key in state.story.marks
        return [Deny(reason="That is done already." if done else "That chance has gone. Try something else.")]
    return None


def _attempt(case: Case, found: prepared.Match) -> Command:
    obstacle = case.scene.obstacles[found.key]
    if (victim := _victim(case)) and not obstacle.fight and found.score < 0.9:
        return Fight(foes=(victim,), actor=case.who)
    sure = case.deed.roll_chance > 0.7 and case.method_chance > 0.75
    # The mission's own phrases are its own way, whatever the examples would make of them.
    own_way = prepared.closest(case.words, prepared.ways_to_say(obstacle)) > 0.8
    if obstacle.using and sure and not own_way and case.method != obstacle.using:
        return Attempt(obstacle=found.key, using=case.method, goal=case.deed.goal, actor=case.who)
    return Attempt(obstacle=found.key, actor=case.who)


def _victim(case: Case) -> str | None:
    """Whoever here is being attacked."""
    if case.deed.kind not in ("strike", "shoot"):
        return None
    hostile = (
        key for key in case.people if case.state.attitude(key) == "hostile" or not case.people[key].speaks
    )
    unaimed = len(case.words.split()) == 1 or case.deed.chances["strike"] > 0.6
    return case.opponent or (next(hostile, None) if unaimed else None)


def _beyond_dice(case: Case) -> list[Command] | None:
    """Fights, and what no roll could bring about."""
    deed = case.deed
    if deed.chances["impossible"] > 0.5:
        return [Deny(reason=f"That is beyond anything {case.actor} can do.")]
    if victim := _victim(case):
        return [Fight(foes=(victim,), actor=case.who)]
    if deed.kind in (*SOCIAL, "strike", "shoot", "wrestle") and not case.opponent:
        for word in case.words.split()[1:3]:
            if denial := talking.absence(case, word.strip(",.")):
                return [denial]
        if not case.people and not case.scene.invented and {"him", "her"} & set(case.words.split()[1:2]):
            return [Deny(reason="There is nobody else here.")]
    if _is_talk(case) and not (deed.kind in SOCIAL and deed.chances[deed.kind] > 0.5):
        return talking.talk(case)
    return None
