"""What every part of a mission is written from: an outline, its rows of the tables, and its words."""

from rules.prep.outline import FINALE, OPENING, SUSPECTS, Outline
from rules.prep.tables import Pen, Row, Tables, words

CLOCK = "time"


class Script:
    def __init__(self, outline: Outline, tables: Tables) -> None:
        self.outline, self.tables = outline, tables
        self.plot = tables.plots[outline.plot]
        self.motive = self.plot["motives"][outline.motive]
        self.routes = outline.routes(tables)
        self.ids = {seat: member.id for seat, member in outline.cast.items()}
        self.homes = {stop.host: key for key, stop in outline.stops.items() if stop.host}
        dice, people = Pen(str(outline.seed)), tables.people
        tells, turn = dice.shuffled("tells", people["tells"]), self.turn("clues")
        self.tells = {seat: tells[(n + turn) % len(tells)] for n, seat in enumerate(SUSPECTS)}
        # One innocent suspect lies about something else, and the other can break the culprit's alibi.
        self.liar, self.honest = dice.shuffled("liar", [seat for seat in SUSPECTS if seat != outline.culprit])
        self.alibi = dice.pick("alibi", people["alibis"], turn)
        self.herring = dice.pick("herring", people["herrings"], self.turn(f"people.{self.ids[self.liar]}"))
        self.silence = dice.pick("silence", people["silences"], self.turn(f"people.{self.ids['witness']}"))
        self.roles = self._roles(dice)
        self._pen = dice.but(**self._slots(dice))

    def turn(self, part: str) -> int:
        return self.outline.turns.get(part, 0)

    def pen(self, part: str, **slots: str) -> Pen:
        return self._pen.but(f"{part} {self.turn(part)}", **slots)

    def draw(self, part: str, what: str, options: list[Row] | list[str]) -> object:
        """A row for one part, which is the next one each time that the part is redone."""
        return self._pen.pick(f"{part} {what}", options, self.turn(part))

    def place(self, scene: str) -> Row:
        return self.tables.places[self.outline.stops[scene].place]

    def about(self, seat: str, slot: str) -> dict[str, str]:
        """Slots that stand for one of the cast, such as `$host` and `$host_name`."""
        ends = ("", "_name", "_role", "_tell", "_tie")
        return {f"{slot}{end}": self._pen.slots.get(f"{seat}{end}", "") for end in ends}

    def _roles(self, dice: Pen) -> dict[str, str]:
        setting, cast = self.tables.setting, self.outline.cast
        given = [member.role for member in cast.values()]
        notables = dice.shuffled("notables", [role for role in setting["notables"] if role not in given])
        drawn = dict(zip(SUSPECTS, notables, strict=False)) | {
            "witness": self.place(self.homes["witness"])["local"],
            "heavy": dice.pick("heavy", setting["heavies"], self.turn(f"people.{self.ids['heavy']}")),
            "subject": dice.pick("subject", setting["subjects"]),
        }
        return {seat: member.role or drawn.get(seat, "onlooker") for seat, member in cast.items()}

    def _slots(self, dice: Pen) -> dict[str, str]:
        outline, setting, reading = self.outline, self.tables.setting, self.outline.reading
        slots = {key: dice.pick(key, options) for key, options in setting["words"].items()}
        creature = setting["creature"]
        own = reading.creature in ("", creature["name"])
        slots |= {"creature": creature["name"], "lair": outline.stops[FINALE].name}
        slots |= {key: value for key in ("thing", "creature", "backer") if (value := getattr(reading, key))}
        slots |= {"site": outline.stops[OPENING].name, "inner": self.place(FINALE)["back"]}
        shorts = [self._short(member.name) for member in outline.cast.values()]
        for (seat, member), short in zip(outline.cast.items(), shorts, strict=True):
            short = short if shorts.count(short) == 1 else member.name
            slots |= {seat: short, f"{seat}_name": member.name, f"{seat}_role": self.roles[seat]}
        slots |= {f"{seat}_tell": tell["seen"] for seat, tell in self.tells.items()}
        for alias, seat in (("culprit", outline.culprit), ("liar", self.liar)):
            slots |= {f"{alias}{end}": slots[f"{seat}{end}"] for end in ("", "_name", "_role", "_tell")}
        # These are tables' own words, with slots of their own.
        inner = {
            key: dice.pick(key, (creature if own else self.plot)[key]) for key in self.plot.get("shows", ())
        }
        inner |= {f"{seat}_tie": tie for seat, tie in self.plot["ties"].items()}
        inner |= {"question": self.plot["question"], "deed": self.plot["deed"]}
        fill = dice.but(**slots)
        slots |= {key: fill(f"… {text}")[2:] for key, text in inner.items()}
        return slots | {"matter": slots.get("subject", slots["site"])}

    def _short(self, name: str) -> str:
        """What a person is called once they have been introduced."""
        first, *rest = name.split()
        if len(rest) == 1 and words(self.tables.reading["titles"]).fullmatch(first):
            return name
        return rest[-1] if rest and rest[-1].isalpha() else name
