"""The sixteen talents. Each settles an obstacle that names it, and otherwise has an effect of its own."""

import re
from collections.abc import Callable

from pydantic import Field, field_validator
from pydantic.json_schema import SkipJsonSchema

from rules.base import Text, listed, put
from rules.command import Act
from rules.errors import Refusal
from rules.games.rads import approach, cover, extras, shortcuts, words
from rules.games.rads.state import Edge, T
from rules.games.rads.tables import TALENTS, TalentName, canonical, title
from rules.story import outcomes, places

_MOTIVES = {"hostile": "spite", "wary": "fear", "neutral": "worry", "friendly": "shame", "loyal": "love"}


class UseTalent(Act):
    """Uses one of your day job's talents, with no roll."""

    verb = "talent"
    rule = "rads.talents"
    by = "player"
    proposable = True
    calm = False

    talent: TalentName
    what: Text = Field("", description="The person it is used on, or the thing wanted.")
    person: str | None = None
    obstacle: SkipJsonSchema[str | None] = None

    _names = field_validator("talent", mode="before")(canonical)

    @property
    def cited(self) -> str:
        return f"rads.{self.talent}"

    def aimed(self, t: T) -> str | None:
        here = {p: t.state.name_of(p) for p in t.state.present(t.actor)}
        return t.person(self.person) if self.person else words.named(self.what, here)

    def apply(self, t: T) -> None:
        sheet, talent = t.state.sheets[t.alive()], TALENTS[self.talent]
        if talent.job != sheet.day_job:
            job = title(talent.job).lower()
            raise Refusal(
                "rads.day-job", f"{title(self.talent)} is a {job}'s talent, and {sheet.name} is not one."
            )
        if self.talent in sheet.used:
            raise Refusal(
                self.rule, f"{sheet.name} has already used {title(self.talent)} in this {talent.per}."
            )
        t.set_sheet(sheet.name, used=(*sheet.used, self.talent))
        t.emit(self.cited, f"{sheet.name} uses {title(self.talent)} (once a {talent.per}).", "sheet")
        result = t.state.result
        if self.talent == "no-autographs" and result and result.call.actor == sheet.name:
            first = result.tries[0]
            if approach.COVER in first.bonuses:
                _tell(t, self, f"It goes wrong, but {sheet.name} is someone else before anyone can wonder.")
                first = first.but(bonuses=tuple(b for b in first.bonuses if b != approach.COVER))
                return approach.close(t, result.but(tries=(first, *result.tries[1:])))
        settled = shortcuts.fitting(t, self.talent, obstacle=self.obstacle, person=self.aimed(t))
        t.set(call=None)
        t.set_story(idle=0)
        if settled is None or (settled.obstacle is None and self.talent in _ALWAYS):
            aimed = self.but(person=settled.against) if settled and settled.against else self
            _EFFECTS[self.talent](t, aimed)
        if settled:
            job = title(sheet.day_job).lower()
            _tell(t, self, f"For a {job} like {sheet.name}, this is all in a day's work.")
            shortcuts.settle(t, settled)
        return None

    def preview(self, t: T) -> str:
        talent = TALENTS[self.talent]
        settled = (
            shortcuts.fitting(t, self.talent, obstacle=self.obstacle, person=self.aimed(t))
            if not t.state.result
            else None
        )
        aim = f"settle “{settled.goal}” with no roll" if settled else talent.does
        return f"Use {t.actor}'s {title(self.talent)} to {aim}? It works once a {talent.per}."


def _tell(t: T, use: UseTalent, text: str) -> None:
    t.emit(use.cited, text, fiction=text)


def _civilian(t: T, use: UseTalent, *, suspicious: bool) -> str:
    state = t.state
    fit = [
        p for p in state.present(t.actor) if extras.is_civilian(state, p) and state.mission.people[p].speaks
    ]
    fit = [p for p in fit if p in state.suspicion or not suspicious]
    person = use.aimed(t) or (shortcuts.someone(t, None, use.cited, fit) if fit else None)
    if person is None or person not in fit:
        kind = "suspicious civilian" if suspicious else "civilian"
        raise Refusal(use.cited, f"{title(use.talent)} needs a {kind} who is here.")
    return person


def _pull_the_files(t: T, use: UseTalent) -> None:
    person = shortcuts.someone(t, use.aimed(t), use.cited)
    who = t.state.mission.people[person]
    lies = any(topic.lie for topic in who.topics.values())
    found = (
        "a note in the margin: has given a false statement before"
        if lies
        else "nothing worse than parking tickets"
    )
    if not extras.is_civilian(t.state, person):
        found = "a file that someone in Washington has sealed"
    told = f"A friend on the force looks up {who.name}, and finds {found}."
    _tell(t, use, told)
    outcomes.remember(t, "thread", f"{who.name}'s record"[:60], told)
    shortcuts.give_edge(t, Edge(source=use.talent, bonus=2, against=person), "")


def _mirandize(t: T, use: UseTalent) -> None:
    person = _civilian(t, use, suspicious=False)
    _tell(
        t,
        use,
        f"{t.actor} has {t.state.name_of(person)} turned, cuffed and sat down, unhurt and out of the way.",
    )
    extras.send_away(t, [person])


def _ten_four(t: T, use: UseTalent) -> None:
    state, found = t.state, set(t.state.story.clues)
    near = {state.story.where[t.actor]: "where you are now"} | places.reachable(state, t.actor)
    left = {
        key: len({c for o in state.mission.scenes[key].obstacles.values() for c in o.success.clues} - found)
        for key in near
    }
    best = max(left, key=left.__getitem__)
    tip = (
        f"Drivers have been talking about one place: {near[best]}." if left[best] else "The roads are quiet."
    )
    _tell(t, use, f"A voice comes back through the static. {tip}")
    shortcuts.give_edge(t, Edge(source=use.talent, bonus=2), "")


def _eat_my_dust(t: T, use: UseTalent) -> None:
    _tell(t, use, f"Two hard turns with the lights off, and there is nobody in {t.actor}'s mirror.")
    if clock := next(iter(t.state.mission.clocks), None):
        outcomes.tick(t, clock, -1)


def _insight(fiction: str) -> Callable[[T, UseTalent], None]:
    return lambda t, use: shortcuts.give_edge(t, Edge(source=use.talent, bonus=2), fiction.format(t.actor))


def _chapter_and_verse(t: T, use: UseTalent) -> None:
    person = _civilian(t, use, suspicious=True)
    cover.allay(t, person, list(t.state.sheets))
    _tell(t, use, f"{t.state.name_of(person)} reads {t.actor}'s papers twice, and is no longer suspicious.")


def _triage(t: T, use: UseTalent) -> None:
    state = t.state
    for person in state.present(t.actor):
        left, most = extras.energy_of(state, person), extras.block(state, person).energy
        if left < most:
            t.emit(use.cited, f"{state.name_of(person)} has {left} of {most} Energy.")
    _insight("{} takes in every pallor, tremor and pill bottle in sight.")(t, use)


def _cpr(t: T, use: UseTalent) -> None:
    state = t.state
    dying = [*state.dying, *(p for p in state.present(t.actor) if extras.energy_of(state, p) <= 0)]
    dying = [p for p in dying if f"{p}.stable" not in state.story.marks]
    if not dying:
        raise Refusal(use.cited, "Nobody here is dying.")
    person = words.named(use.person or use.what, {p: state.name_of(p) for p in dying}) or dying[0]
    t.set(dying=tuple(p for p in state.dying if p != person))
    t.mark(f"{person}.stable")
    told = f"{t.actor} stops the bleeding. {state.name_of(person)} will live to reach a hospital."
    _tell(t, use, told)
    outcomes.remember(t, "person", state.name_of(person), told)


def _breaker(t: T, use: UseTalent) -> None:
    place = t.state.scene_of(t.actor).title
    supply = next((s for s in ("water", "gas", "phone", "heating") if words.says(use.what, s)), "power")
    mended = words.says(use.what, r"restor|repair|fix|back on|mend")
    told = (
        f"{t.actor} finds the right panel, and the {supply} at {place} is {'back on' if mended else 'off'}."
    )
    outcomes.remember(t, "place", f"Utilities at {place}"[:60], told)
    shortcuts.give_edge(t, Edge(source=use.talent, bonus=2), told)


def _cordon_off(t: T, use: UseTalent) -> None:
    _civilian(t, use.but(person=None, what=""), suspicious=False)
    people = [p for p in t.state.present(t.actor) if extras.is_civilian(t.state, p)]
    _tell(
        t,
        use,
        f"{t.actor} says “gas leak” with total authority. Out go {listed(map(t.state.name_of, people))}.",
    )
    extras.send_away(t, people)


def _character_study(t: T, use: UseTalent) -> None:
    person = shortcuts.someone(t, use.aimed(t), use.cited)
    who, marks = t.state.mission.people[person], t.state.story.marks
    lies = {
        key: topic
        for key, topic in who.topics.items()
        if topic.lie and (key in marks or topic.is_open(marks))
    }
    heard = [key for key in lies if key in marks]
    motive = _MOTIVES[t.state.attitude(person)]
    if heard:
        quotes = listed(f"“{lies[key].says}”" for key in heard)
        told = f"{who.name} was lying, out of {motive}, in saying {quotes}"
        t.mark(*(f"{key}.exposed" for key in heard))
    elif lies:
        told = f"{who.name} has told no lie yet, but has one ready, out of {motive}."
    else:
        told = f"{who.name} is not lying."
    _tell(t, use, told)
    outcomes.remember(t, "thread", f"{who.name}'s honesty"[:60], told)
    if lies:
        shortcuts.give_edge(t, Edge(source=use.talent, bonus=2, against=person), "")


def _no_autographs(t: T, use: UseTalent) -> None:
    people = [p for p in t.state.present(t.actor) if cover.suspects(t.state, p, t.actor)]
    if not people:
        raise Refusal(use.cited, f"Nobody here has seen through {t.actor}'s cover.")
    for person in people:
        cover.allay(t, person, [t.actor])
    _tell(t, use, f"{t.actor} owns up to being someone else entirely, and is believed.")


def _no_questions_asked(t: T, use: UseTalent) -> None:
    item = re.sub(r"^(?:an?|some|the) ", "", use.what.rstrip("."), flags=re.IGNORECASE)
    if not 0 < len(item) <= 60:
        raise Refusal(
            use.cited, "Name the object in a few words, as in /talent no-questions-asked bolt cutters."
        )
    prices = [int(price.replace(",", "")) for price in re.findall(r"\$(\d[\d,]*)", item)]
    if words.says(item, words.COSTLY) or any(price > 100 for price in prices):
        raise Refusal(use.cited, f"“{item}” is worth more than $100.")
    _tell(t, use, f"{t.actor} knows someone who knows someone.")
    outcomes.gain(t, t.actor, item)


def _wheedle(t: T, use: UseTalent) -> None:
    person = shortcuts.someone(t, use.aimed(t), use.cited)
    who = t.state.mission.people[person]
    if not who.speaks:
        raise Refusal(use.cited, f"{who.name} cannot tell you anything.")
    if t.state.attitude(person) == "wary":
        t.set_story(attitudes=put(t.state.story.attitudes, person, "neutral"))
    _tell(t, use, f"{t.actor} lets the silence run until {who.name} has to fill it.")
    if not shortcuts.loosen_tongue(t, person):
        shortcuts.give_edge(
            t, Edge(source=use.talent, bonus=2, against=person), f"{who.name} is glad to be heard."
        )


def _red_herring(t: T, use: UseTalent) -> None:
    person = _civilian(t, use, suspicious=True)
    cover.allay(t, person, list(t.state.sheets))
    _tell(
        t,
        use,
        f"{t.actor} lets a name slip, and {t.state.name_of(person)} hurries off after the wrong story.",
    )
    extras.send_away(t, [person])


_EFFECTS: dict[TalentName, Callable[[T, UseTalent], None]] = {
    "pull-the-files": _pull_the_files,
    "mirandize": _mirandize,
    "10-4": _ten_four,
    "eat-my-dust": _eat_my_dust,
    "typo": _insight("{} runs a finger down whatever is written here, and sees how the place really works."),
    "chapter-and-verse": _chapter_and_verse,
    "triage": _triage,
    "cpr": _cpr,
    "breaker": _breaker,
    "cordon-off": _cordon_off,
    "character-study": _character_study,
    "no-autographs": _no_autographs,
    "case-the-joint": _insight("{} counts the doors, the sight lines and the locks that are only for show."),
    "no-questions-asked": _no_questions_asked,
    "wheedle": _wheedle,
    "red-herring": _red_herring,
}
# An improvised call has no prepared outcome, so these bring their own.
_ALWAYS = ("pull-the-files", "mirandize", "10-4", "cordon-off", "character-study", "wheedle", "breaker")
