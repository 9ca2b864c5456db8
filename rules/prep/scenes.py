"""Writes an outline's scenes. Each holds the same clues and exits whatever happens in it."""

from typing import Any

from rules.base import DIFFICULTIES
from rules.prep.outline import EXPOSED, FINALE, MIDDLE, OPENING, QUIET
from rules.prep.script import CLOCK, Script
from rules.prep.tables import Pen, Row, capital

Data = dict[str, Any]
# The written clue and the physical one that each scene holds.
CLUES = {
    OPENING: ("why-first", "who-trace"),
    MIDDLE[0]: ("why-paper", "how-trace"),
    MIDDLE[1]: ("how-paper", "why-trace"),
    MIDDLE[2]: ("who-paper", "false-trail"),
    MIDDLE[3]: ("who-pays", "who-again"),
}
WON, DEAL, ROOM = "won", "deal", "room-to-work"


def settled(scene: str) -> str:
    """The mark for the trouble in a scene being over, one way or the other."""
    return f"{scene}-trouble-over"


def lead(scene: str) -> str:
    return f"lead-to-{scene}"


def gate(script: Script, scene: str) -> Data:
    """What has to wait until a scene's trouble is over."""
    return {} if script.outline.stops[scene].kind == QUIET else {"needs": [settled(scene)]}


def goons(script: Script, scene: str) -> list[str]:
    """Ids of the hired hands who fight in a scene, by the size of the party."""
    outline = script.outline
    ambush = any(way.get("fight") for way in _trouble(script, scene).get("ways", {}).values())
    count = (outline.party_size + 2) // 2 * ambush if scene != FINALE else outline.party_size // 2
    return [f"{scene}-goon-{n + 1}" for n in range(count)]


def _trouble(script: Script, scene: str) -> Row:
    tables, kind = script.tables, script.outline.stops[scene].kind
    trouble: Row = (tables.scenes["starts"] if scene == OPENING else tables.kinds)[kind]
    return trouble


def _cost(ticks: int = 1) -> Data:
    return {"ticks": {CLOCK: ticks}}


class SceneWriter:
    def __init__(self, script: Script, key: str) -> None:
        self.script, self.key = script, key
        self.stop, self.place = script.outline.stops[key], script.place(key)
        self.part, self.common = f"scenes.{key}", script.tables.scenes
        slots = {name: self.place[name] for name in ("back", "cover", "route", "peril")}
        slots["goons_here"] = script.tables.setting["goon"]["many" if goons(script, key)[1:] else "one"]
        self.pen: Pen = script.pen(
            self.part, place=self.stop.name, **slots, **script.about(self.stop.host or "", "host")
        )

    def write(self) -> Data:
        scene = self._finale() if self.key == FINALE else self._on_the_way()
        return {"title": self._title(), "people": self._people(), **self.pen(scene), "exits": self._exits()}

    def _title(self) -> str:
        region = self.script.outline.reading.region
        name = self.stop.name
        if self.key == FINALE:
            name = full if len(full := f"{self.place['back']} at {name}") <= 60 else self.place["back"]
        here = f"{name}, {region}" if self.key == OPENING and region and region not in name else name
        return capital(here)[:60]

    def _people(self) -> list[str]:
        script, outline = self.script, self.script.outline
        seats = [outline.culprit, "heavy"] if self.key == FINALE else [self.stop.host]
        kept = script.plot.get("subject")
        seats += ["subject"] * (kept == "along" or (kept == "held" and self.key == FINALE))
        seats += [seat for seat in outline.cast if seat.startswith("extra") and self.key == OPENING]
        beast = ["creature"] * bool(script.plot.get("creature") and self.key == FINALE)
        return [script.ids[seat] for seat in seats if seat] + beast + goons(script, self.key)

    def _exits(self) -> list[Data]:
        script, exits = self.script, []
        for to in script.routes[self.key]:
            stop = script.outline.stops[to]
            same = to == FINALE and stop.name == script.outline.stops[OPENING].name
            name = script.place(to)["back"] if same else stop.name
            phrases = [f"head for {name}", f"visit {name}"]
            phrases += [f"go and see {script.outline.cast[stop.host].name}"] if stop.host and not same else []
            action = f"Go to {name}{' and finish this' * (to == FINALE)}"
            exits.append({"to": to, "action": action, "phrases": phrases, "needs": [lead(to)]})
        return exits

    def _obstacle(self, row: Row, success: Data, failure: Data | None = None, **fields: Any) -> Data:
        """A table's row as an obstacle of this game, with what its results bring."""
        obstacle = {
            key: value for key, value in (fields | dict(row)).items() if key not in ("success", "failure")
        }
        if "using" in row:
            obstacle |= self.script.tables.setting["knacks"][row["using"]]
            level = DIFFICULTIES.index(obstacle.get("difficulty", "standard")) + self.stop.tilt
            obstacle["difficulty"] = DIFFICULTIES[max(0, min(level, len(DIFFICULTIES) - 1))]
        if row.get("fight") is True:
            obstacle["fight"] = goons(self.script, self.key)
            obstacle.pop("risk", None)
        obstacle["success"] = {"text": row.get("success", ""), **success}
        return (
            obstacle
            if failure is None
            else obstacle | {"failure": {"text": row.get("failure", ""), **failure}}
        )

    def _on_the_way(self) -> Data:
        script, key, place = self.script, self.key, self.place
        trouble, (paper, trace) = _trouble(script, key), CLUES[key]
        over, later, stakes = {"marks": [settled(key)]}, gate(script, key), self.common["stakes"]
        prize = {} if key == OPENING else {"clues": [paper]}
        obstacles = {
            name: self._obstacle(row, over | prize, over | _cost(), unless=[settled(key)], risk="minor")
            for name, row in trouble.get("ways", {}).items()
        }
        if key == OPENING:
            obstacles["find"] = self._obstacle(script.plot["find"], {"clues": [paper]}, **later)
        elif not obstacles:
            obstacles["paper"] = self._obstacle(place["paper"], prize, _cost(), stakes=stakes["paper"])
        found = {"clues": [trace]}
        obstacles["trace"] = self._obstacle(
            place["trace"], found, found | _cost(), stakes=stakes["trace"], risk="minor", **later
        )
        obstacles = {f"{key}-{name}": obstacle for name, obstacle in obstacles.items()} | self._persuading()
        leads = {"clues": [lead(to) for to in script.routes[key]]}
        obstacles[f"{key}-look"] = self._obstacle(place["look"], leads, **later)
        pressure = script.pen("scenes").pick(
            "pressure", self.common["complications"], list(script.routes).index(key)
        )
        passes = [{"text": trouble["passes"], "unless": [settled(key)], **over, **_cost()}] if later else []
        happening = f"{self._company()} {trouble.get('text', '')}"
        return {
            "text": f"{place['text']}\n\n{happening.strip()}",
            "goal": self._goal(trouble),
            "notes": self._notes(trouble),
            "details": place["details"],
            "items": place["items"],
            "arrival": {} if key == OPENING else _cost(),
            "obstacles": obstacles,
            "complications": [*passes, {"text": place["complication"]}, {"text": pressure, **_cost()}],
        }

    def _company(self) -> str:
        script, host = self.script, self.stop.host
        if self.key == OPENING:
            return str(script.plot["hook"])
        air = script.tables.setting["air"]
        mood = script.pen("scenes").pick("air", air, MIDDLE.index(self.key))
        entrance = script.draw(self.part, "enters", script.tables.people["enters"][host]) if host else ""
        return f"{mood} {entrance}".strip() if self.stop.kind == QUIET else str(entrance)

    def _goal(self, trouble: Row) -> str:
        if self.key == OPENING:
            return f"{trouble['goal']}. Then start finding out $question."
        learn = "find out what $host knows" if self.stop.host else "find out what $heavy wanted here"
        return (
            f"{trouble['goal']}. Then {learn}."
            if "goal" in trouble
            else f"{capital(learn)}, and search the place."
        )

    def _notes(self, trouble: Row) -> str:
        script, notes = self.script, self.common["notes"]
        guilty = self.stop.host == script.outline.culprit
        said = [notes["staged" if guilty else "warning"] if self.key == OPENING else trouble["notes"]]
        whose = {script.outline.culprit: "culprit", script.liar: "liar", script.honest: "honest"}
        if self.stop.host:
            said.append(notes[whose.get(self.stop.host, "witness" if "lie" in script.silence else "willing")])
        return " ".join([*said, notes["onward"]])

    def _persuading(self) -> Data:
        script = self.script
        if self.stop.host != "witness" or "lie" not in script.silence:
            return {}
        who = script.ids["witness"]
        shared = {"against": who, "needs": [f"{who}-denial"], "unless": ["coax", "lean", f"{who}-saw"]}
        moods = {"coax": "friendly", "lean": "wary"}
        return {
            name: self._obstacle(row, {"attitudes": {who: moods[name]}}, _cost(), **shared)
            for name, row in script.tables.people["persuading"].items()
        }

    def _finale(self) -> Data:
        script, rows = self.script, self.common["showdown"]
        finale, culprit = script.plot["finale"], script.ids[script.outline.culprit]
        levels, heavy = script.tables.setting["finale"], script.ids["heavy"]
        faced = [settled(FINALE)]
        room, hurried = {"marks": [*faced, ROOM]}, {"marks": faced}
        first: Data = {"unless": faced, "risk": "serious"}
        won = {"text": finale["won"], "marks": [WON], "end": True}
        second = {"stakes": finale["stakes"], "risk": "minor", "needs": faced}
        slipped, lost = {"text": finale["slip"], "marks": ["slipped"]}, {"text": finale["lost"], "end": True}
        obstacles = {
            "accuse": self._obstacle(
                rows["accuse"],
                {"marks": [EXPOSED]},
                {},
                against=culprit,
                needs=["who"],
                unless=["slipped"],
                difficulty=levels["accuse"],
            ),
            "reason": self._obstacle(
                rows["reason"], room, hurried, against=culprit, needs=["why"], difficulty="easy", **first
            ),
            "outflank": self._obstacle(rows["outflank"], room, hurried, **first),
            "fight": self._obstacle(
                rows["fight"], room, hurried, fight=[heavy, *goons(script, FINALE)], unless=faced
            ),
            "sure": self._obstacle(
                finale["sure"],
                won,
                slipped,
                difficulty=levels["sure"],
                **second | {"needs": [*faced, "how"], "unless": ["slipped"]},
            ),
            "blind": self._obstacle(
                finale["blind"], won, slipped, difficulty=levels["blind"], unless=["how"], **second
            ),
            "last": self._obstacle(
                finale["last"],
                {"marks": [WON], "end": True},
                lost,
                needs=["slipped", ROOM],
                unless=[CLOCK],
                difficulty=levels["last"],
                risk="severe",
                **rows["last"],
            ),
            "retreat": self._obstacle(rows["retreat"], lost, needs=["slipped"]),
            "deal": self._obstacle(
                rows["deal"],
                {"marks": [DEAL], "end": True},
                against=culprit,
                needs=[f"{culprit}-offer"],
                unless=[EXPOSED, "slipped"],
            ),
        }
        if not script.outline.fights:
            del obstacles["fight"]
        elif "slay" in finale:
            slain = {"text": finale["slay"], "end": True}
            obstacles["slay"] = self._obstacle(
                rows["slay"], slain, lost, fight=["creature"], unless=["slipped"]
            )
        return {
            "text": f"{self.place['depths']}\n\n{finale['text']}",
            "goal": finale["goal"],
            "notes": rows["notes"],
            "details": finale["details"],
            "arrival": {"attitudes": {culprit: "hostile"}},
            "obstacles": {f"{FINALE}-{name}": obstacle for name, obstacle in obstacles.items()},
            "complications": [{"text": text, **_cost()} for text in rows["complications"]],
        }
