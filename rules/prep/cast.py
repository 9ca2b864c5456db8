"""Writes an outline's people: what each wants and hides, and what they say when asked."""

from typing import Any

from rules.base import listed
from rules.prep import scenes
from rules.prep.outline import FINALE, SUSPECTS
from rules.prep.scenes import Data
from rules.prep.script import Script
from rules.prep.tables import capital

_ATTITUDES = {
    "patron": "friendly",
    "rival": "wary",
    "friend": "friendly",
    "witness": "wary",
    "heavy": "hostile",
}


def people(script: Script) -> dict[str, Data]:
    setting = script.tables.setting
    seats = [seat for seat in script.outline.cast if seat != "subject" or script.plot["subject"] != "dead"]
    found = {script.ids[seat]: _PersonWriter(script, seat).write() for seat in seats}
    if script.plot.get("creature"):
        beast = script.pen("creature")(script.tables.people["creature"] | {"wants": script.motive["longs"]})
        found["creature"] = beast | {"speaks": False, "stats": {"stock": setting["creature"]["stock"]}}
    hands = [(scene, key) for scene in script.routes for key in scenes.goons(script, scene)]
    for number, (scene, key) in enumerate(hands, 1):
        found[key] = {
            "name": f"{setting['goon']['name']} {number}" if hands[1:] else setting["goon"]["name"],
            "role": setting["goon"]["role"],
            "attitude": "hostile",
            "unless": [scenes.settled(scene)],
            "stats": {"stock": setting["stock"]["goon"]},
            "shrugs": script.tables.people["goon_shrugs"],
        }
    return found


class _PersonWriter:
    def __init__(self, script: Script, seat: str) -> None:
        self.script, self.seat, self.rows = script, seat, script.tables.people
        self.member = script.outline.cast[seat]
        self.part = f"people.{self.member.id}"
        self.home = script.homes.get(seat)
        self.guilty = seat == script.outline.culprit
        self.others = [other for other in SUSPECTS if other != seat]
        thread = script.outline.thread
        self.pen = script.pen(
            self.part,
            **script.about(seat, "who"),
            **script.about(self.others[0], "other"),
            **script.about(self.others[1], "another"),
            onward=listed((script.outline.stops[to].name for to in self._onward()), "or"),
            thread=thread.role if thread else "",
            thread_subject=thread.name if thread else "",
        )
        self.topics: dict[str, Data] = {}

    def write(self) -> Data:
        script, seat, rows = self.script, self.seat, self.rows
        kind = "extra" if seat.startswith("extra") else seat
        manner: Any = script.draw(self.part, "manner", rows["manners"][kind])
        inner = self._suspect() if seat in SUSPECTS else getattr(self, f"_{kind}")()
        if self.home:
            self._topic("heavy", suggest=seat == "patron")
            if onward := self._onward():
                self._topic("next", clues=[scenes.lead(to) for to in onward])
        moves = [{"text": rows["moves"][seat], "unless": [FINALE]}] if seat in rows["moves"] else []
        return {
            "name": self.member.name,
            "role": script.roles[seat],
            "attitude": self.member.attitude or _ATTITUDES.get(seat, "neutral"),
            "stats": {"stock": script.tables.setting["stock"]["heavy" if seat == "heavy" else "bystander"]},
            **self.pen(
                {"wants": rows["wants"][kind], **manner, **inner, "topics": self.topics, "moves": moves}
            ),
        }

    def _onward(self) -> list[str]:
        """Where they point the party. The culprit does not point to the finale."""
        routes = self.script.routes.get(self.home or FINALE, [])
        return [to for to in routes if not (self.guilty and to == FINALE)]

    def _topic(self, name: str, says: str = "", *, clues: list[str] | None = None, **fields: Any) -> None:
        topic = {**self.rows["topics"][name], **({"says": says} if says else {}), **fields}
        if self.home and FINALE not in topic.get("needs", ()):
            wait = [] if name in ("account", "view") else scenes.gate(self.script, self.home).get("needs", [])
            topic["needs"] = [*wait, *topic.get("needs", ())]
            topic["unless"] = [*topic.get("unless", ()), *[FINALE] * self.guilty]
        self.topics[f"{self.member.id}-{name}"] = topic | {"then": {"clues": clues or []}}

    def _suspect(self) -> Data:
        script, seat, rows = self.script, self.seat, self.rows
        if seat == "patron":
            self._topic("account", script.plot["account"], lie=self.guilty)
        else:
            self._topic("view", script.plot["views"][seat], lie=self.guilty)
        inner = self._culprit() if self.guilty else self._liar() if seat == script.liar else self._honest()
        self._topic("others", " ".join(rows["opinions"][other] for other in self.others), suggest=False)
        self._topic("stonewall", suggest=False)
        if seat == "patron" and script.outline.thread:
            self._topic("thread")
        known = " You have met before." * bool(self.member.attitude)
        return {"cover": f"$who $who_tie, and is usually to be seen $who_tell.{known}", **inner}

    def _culprit(self) -> Data:
        script = self.script
        self._topic("alibi", script.alibi["claim"], lie=True)
        self._topic("odd", self.rows["deflection"], lie=True)
        self._topic("plea", script.motive["plea"], needs=[FINALE])
        self._topic("offer", script.plot["finale"]["offer"], needs=[FINALE])
        return {"wants": script.motive["wants"], "secret": self.rows["secrets"]["culprit"]}

    def _liar(self) -> Data:
        script = self.script
        self._topic("alibi", script.herring["lie"], lie=True, unless=["false-trail"])
        self._topic("owns-up", script.herring["truth"], needs=["false-trail"])
        self._topic("odd", script.motive["word"], clues=["why-word"])
        return {"secret": script.herring["secret"]}

    def _honest(self) -> Data:
        script = self.script
        self._topic("alibi", str(script.draw(self.part, "alibi", self.rows["honest"])))
        self._topic("night", script.alibi["broken"], clues=["who-alibi"], needs=[f"{self.member.id}-alibi"])
        return {"secret": self.rows["secrets"]["honest"]}

    def _witness(self) -> Data:
        script, silence = self.script, self.script.silence
        # Evidence found here loosens their tongue as well as any roll does.
        reasons = ["coax", "lean", scenes.CLUES[self.home or ""][0]] if "lie" in silence else []
        if reasons:
            self._topic("denial", silence["lie"], lie=True, unless=reasons)
        self._topic("saw", f"{silence['gives']} {script.plot['saw']}", needs_any=reasons)
        told = [f"{self.member.id}-saw"]
        self._topic(
            "other-one", script.tells[script.outline.culprit]["heard"], clues=["who-word"], needs=told
        )
        self._topic("warning", script.plot["how"]["word"], clues=["how-word"], needs=told)
        return {"secret": silence["secret"]}

    def _heavy(self) -> Data:
        self._topic("hired")
        return {"secret": f"Is paid by $culprit_name. {self.script.tables.setting['behind']}"}

    def _subject(self) -> Data:
        self._topic("holding-up", suggest=False)
        return {}

    def _extra(self) -> Data:
        self._topic("view", self.rows["hearsay"])
        return {"cover": capital(self.rows["onlooker"])}
