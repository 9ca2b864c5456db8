"""The example-based referee: a ruling on any action with no language model."""

from agent.referee import examples, going, likeness, moves, pleading, prepared, talking, things, wording
from agent.referee.case import ATTACKS, SOCIAL, Case
from rules import engine
from rules.calls import Attempt
from rules.command import Command
from rules.errors import Refusal
from rules.state import Call
from rules.story.drive import Allow, Deny
from rules.story.notes import Take
from rules.story.outcomes import open_obstacles
from rules.story.people import Fight

# How well words must fit a prepared obstacle: for a deed that is rolled for anyway, for a harmless one, and
# to win over a plain reading such as a look.
FITS, PLAINLY_FITS, SURELY_FITS = 0.56, 0.74, 0.9
_NO_PLEADING = "Saying so does not make it so. Say what you do, and the dice will say how it goes."
_NO_TIME = "There is no time for that: this is coming at you now."
_DOES = wording.pattern(r"(?:^|[.!?] )(?:I|we)\b")
_ERRAND = wording.pattern(r"drive (?:(?:off|out|over|down|back) )?to (?:find |visit )?(?:the|an?) ")
_HAZARD = wording.pattern(
    r"\b(?:past|through|while|without|before|and (?:try|[a-z]+ (?:the|a|it|him|her))|fast|speed|chas|los|ram|edge)"
)
_ASKS_LEAVE = wording.pattern(r"(?:can|could|may) (?:i|we)\b")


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
        return [things.lacking(case) or moves.in_fight(case)]
    if typed := prepared.verbatim(case):
        return [typed]
    if case.deed.empty and not talking.is_said_aloud(case):
        return [Deny(reason=_NO_PLEADING) if case.state.call or pleading.presses(case.text) else Allow()]
    if command := things.lacking(case) or moves.own(case, beating=PLAINLY_FITS):
        return [command]
    if case.state.call and (other_way := _another_way(case, case.state.call)):
        return [other_way]
    return _plainly(case) or _from_mission(case) or _beyond_dice(case)


def improvised(case: Case) -> list[Command]:
    return [case.call()] if case.deed.needs_roll else unrolled(case)


def unrolled(case: Case) -> list[Command]:
    """What comes of the deed if it needs no roll."""
    if not case.hearing.prepared:
        return [Allow()]
    kind = case.deed.harmless_kind
    if (
        (kind == "go" and not talking.is_said_aloud(case))
        or going.sets_out(case)
        or (kind == "ordinary" and going.travels(case))
        or (kind == "seek" and not talking.addressee(case))
    ):
        return going.go(case)
    if kind in ("talk", "seek") or _is_talk(case):
        return talking.talk(case)
    if kind == "take" or things.takes(case):
        return things.take(case)
    if kind == "drop":
        return things.drop(case)
    return [Allow(detail=things.detail(case, loosely=True) if kind == "look" else None, actor=case.who)]


def _another_way(case: Case, call: Call) -> Command | None:
    """With a call open, a new deed is a new way at the same thing, unless it is plainly aimed elsewhere."""
    if call.forced and not (call.obstacle and case.deed.needs_roll):
        return Deny(
            reason=f"{_NO_TIME} {'Roll, or meet it another way.' if call.obstacle else 'Roll first.'}"
        )
    if not case.deed.needs_roll:
        return None
    if not call.forced:
        other = prepared.obstacle(case, open_obstacles(case.state, case.actor))
        if (other.score > PLAINLY_FITS and other.key != call.obstacle) or _victim(case) or _is_talk(case):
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


def _is_talk(case: Case) -> bool:
    """Speech and bare questions are, but “Can I climb it?” and “What do I see?” are put to the referee."""
    if talking.is_said_aloud(case):
        return True
    if not case.people or case.deed.chances["look"] > 0.6:
        return False
    if case.deed.needs_roll and _ASKS_LEAVE.match(case.text):
        return False
    if wording.is_speech(case.text):
        return not case.deed.needs_roll or case.deed.kind in SOCIAL or case.text[0] == case.text[-1] == '"'
    hailed, comma, _ = case.text.partition(",")
    if (
        comma
        and len(hailed.split()) < 3
        and hailed.istitle()
        and not hailed.startswith("I ")
        and case.named_in(hailed)
    ):
        return True
    asks = wording.is_question(case.text) or (wording.questions(case.text) and not _DOES.search(case.text))
    return bool(asks) and not case.deed.pressed


def _is_ploy(case: Case) -> bool:
    return case.deed.kind in SOCIAL and case.deed.chances[case.deed.kind] > 0.5


def _plainly(case: Case) -> list[Command] | None:
    """Looking, picking up and noting, which must not be taken for something bolder nearby."""
    state, deed = case.state, case.deed
    if more := talking.follow_up(case):
        return [more]
    surely = prepared.obstacle(case, open_obstacles(state, case.actor)).score > SURELY_FITS
    seen = things.detail(case) if things.only_looks(case) else None
    # A first look is only a look. Looking again may be the search that the mission has ready.
    if seen and not (surely and f"{state.story.where[case.actor]}.{seen}" in state.story.marks):
        return [Allow(detail=seen, actor=case.who)]
    loose = things.lying_here(case)
    if loose and not surely and (not deed.needs_roll or len(case.words.split()) < 5):
        return [Take(item=item, actor=case.who) for item in loose]
    if not surely and things.parts_with(case):
        return things.drop(case)
    if talking.is_note(case):
        return talking.note(case)
    if talking.is_remark(case) and not state.call:
        return _remark(case)
    return talking.talk(case) if talking.seeks_by_name(case) else None


def _remark(case: Case) -> list[Command] | None:
    """A question about a thing is answered by looking at it, unless someone here has an answer ready."""
    if prepared.obstacle(case, open_obstacles(case.state, case.actor)).score > PLAINLY_FITS:
        return None
    ready = case.people and talking.likeliest_topic(case)[1].score > talking.ON_TOPIC
    said = likeness.keywords(case.text)
    named = (thing for thing in case.scene.details if likeness.keywords(thing) <= said)
    if not ready and not case.meant_by(case.text) and (thing := next(named, None)):
        return [Allow(detail=thing, actor=case.who)]
    if _is_ploy(case) and case.deed.roll_chance > 0.9:
        return None
    return talking.talk(case) if case.people and case.deed.chances["look"] < 0.6 else unrolled(case)


def _from_mission(case: Case) -> list[Command] | None:
    state, deed = case.state, case.deed
    found = prepared.obstacle(case, open_obstacles(state, case.actor))
    speaking = _is_talk(case) or deed.kind == "talk"
    unclear = deed.chances[deed.kind] < 0.35
    # Reading a book is not asking about it.
    with_someone = (unclear or deed.kind in ("study", "drop")) and case.meant_by(case.words)
    if not going.sets_out(case) and (speaking or with_someone or deed.kind in (*SOCIAL, "contacts")):
        enough = talking.ON_TOPIC if speaking and not _is_ploy(case) else 0.68
        if talking.likeliest_topic(case)[1].score > max(enough, found.score - 0.1 * speaking):
            return talking.talk(case)
    if onward := going.onward(case, beating=found.score):
        return onward
    if not speaking and (
        deed.kind in ("go", "drive", "seek") or going.travels(case) or not going.destination(case)
    ):
        way = going.known_place(case)
        if way.score > max(0.8, found.score) and way.key != state.story.where[case.actor]:
            return going.go(case)
    bold = deed.needs_roll and not things.only_looks(case) and (_is_ploy(case) or not speaking)
    # A remark is not a threat for being made to the same person.
    remark = (
        deed.kind == "talk"
        and deed.roll_chance < 0.15
        and found.key
        and case.scene.obstacles[found.key].using
    )
    if bold and found.score <= FITS and prepared.confirmed(case, found):
        return [_attempt(case, found)]
    if found.score > (FITS if bold else SURELY_FITS if remark else PLAINLY_FITS):
        first = things.lying_here(case) if " and " in case.words and found.score < SURELY_FITS else []
        held = state.sheets[case.actor].items
        return [
            *(Take(item=item, actor=case.who) for item in first if item not in held),
            _attempt(case, found),
        ]
    tried = {key: each for key, each in case.scene.obstacles.items() if f"{key}.tried" in state.story.marks}
    if bold and not _victim(case) and (again := prepared.obstacle(case, tried)).score > PLAINLY_FITS:
        done = again.key in state.story.marks
        return [Deny(reason="That is done already." if done else "That chance has gone. Try something else.")]
    return None


def _attempt(case: Case, found: prepared.Match) -> Command:
    obstacle = case.scene.obstacles[found.key]
    if (victim := _victim(case)) and not obstacle.fight and found.score < SURELY_FITS:
        return Fight(foes=(victim,), actor=case.who)
    sure = case.deed.roll_chance > 0.7 and case.method_chance > 0.75
    # The mission's own phrases are its own way, whatever the examples would make of them.
    own_way = prepared.closest(case.words, prepared.ways_to_say(obstacle)) > 0.8
    if obstacle.using and sure and not own_way and case.method != obstacle.using:
        return Attempt(obstacle=found.key, using=case.method, goal=case.deed.goal, actor=case.who)
    return Attempt(obstacle=found.key, actor=case.who)


def _victim(case: Case) -> str | None:
    """Whoever here is being attacked. A fight is too much to start on a guess."""
    deed = case.deed
    if deed.kind not in ("strike", "shoot") or sum(deed.chances[kind] for kind in ATTACKS) < 0.5:
        return None
    foes = (key for key, p in case.people.items() if case.state.attitude(key) == "hostile" or not p.speaks)
    unaimed = len(likeness.keywords(case.words)) == 1 or deed.kind == "strike"
    return case.opponent or (next(foes, None) if unaimed else None)


def _beyond_dice(case: Case) -> list[Command] | None:
    """Fights, talk, and what no roll could bring about."""
    deed = case.deed
    if deed.chances["impossible"] > 0.5:
        return [Deny(reason=f"That is beyond anything {case.actor} can do.")]
    if victim := _victim(case):
        return [Fight(foes=(victim,), actor=case.who)]
    errand = _ERRAND.match(case.words) and not _HAZARD.search(case.words) and not deed.pressed
    if errand or (going.sets_out(case) and not deed.needs_roll):
        return going.go(case)
    if _is_talk(case) and not _is_ploy(case):
        return talking.talk(case)
    if deed.kind in (*SOCIAL, *ATTACKS) and not case.opponent:
        objects = [word.strip(",.") for word in case.words.split()[1:3]]
        if denial := next(filter(None, (talking.absence(case, word) for word in objects)), None):
            return [denial]
        if not case.people and not case.scene.invented and objects[:1] in (["him"], ["her"]):
            return [Deny(reason="There is nobody else here.")]
    if things.only_looks(case) and deed.kind == "search":
        return [Allow(actor=case.who)]
    known = examples.deeds().knows_a_word_of(case.text) or likeness.overlap(case.text, case.scene.text)
    if not known and not case.state.story.talking_to and examples.deeds().nearest(deed.words) < 0.35:
        return [Deny(reason=f"Say in other words what {case.actor} does.")]
    return None
