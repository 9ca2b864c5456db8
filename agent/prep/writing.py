"""A model's words for one part of a mission. Whatever fails its vetting leaves the tables' words in place."""

import re
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from json import dumps
from typing import TYPE_CHECKING, Any

from agent.models.types import BadReply, Message, Usage
from agent.play.guard import stems
from prompts.render import clip, data, game_notes, render, tokens
from rules.base import MAX_TEXT
from rules.prep import parts
from rules.prep.faults import Path
from rules.prep.naming import ANYWHERE, Named
from rules.prep.premise import Reading
from rules.prep.tables import Tables, words
from rules.story.mission import Mission
from rules.story.view import word_pattern

if TYPE_CHECKING:
    from agent.models.client import Model

# The referee matches on phrases, names tie the parts together, and the premise is the user's own.
_KEPT = {"phrases", "name", "ask", "premise", "notes", "wants", "secret", "truth", "role"}
_MARKUP = re.compile(r"[<>{}\[\]*#`|\\_]|https?:")
_BATCH_TOKENS = 900
_TRIES = 3


def sound(old: str, new: object, mission: Mission, *, limit: int = MAX_TEXT) -> bool:
    """Whether `new` may stand for `old`: about as long, plain, naming the same people, and no more secret."""
    if not isinstance(new, str) or not len(old) // 3 < len(new.strip()) <= min(limit, 2 * len(old) + 80):
        return False
    if set(_MARKUP.findall(new)) - set(_MARKUP.findall(old)):
        return False
    for person in mission.people.values():
        name = re.compile(rf"\b{re.escape(person.name.split()[-1])}\b")
        if name.pattern[2].isupper() and bool(name.search(old)) != bool(name.search(new)):
            return False
    secrets = (word_pattern(secret.words) for secret in mission.secrets)
    return not any(secret.search(new) and not secret.search(old) for secret in secrets)


@dataclass
class Writer:
    model: Model
    usage: Usage = field(default_factory=Usage)
    lore: Sequence[str] = ()

    def takes(self, part: str) -> bool:
        return not self.model.small or part.startswith("scenes.")

    def write(
        self, mission: Mission, part: str, *, about: Reading | None = None, wish: str = ""
    ) -> dict[Path, str]:
        """New text by path. `about` is the user's own premise, as it was read."""
        if not self.model.small:
            return self._reword(mission, part, wish)
        return (
            self._touch(mission, part.partition(".")[2], about or Reading(), wish) if self.takes(part) else {}
        )

    def _reword(self, mission: Mission, part: str, wish: str) -> dict[Path, str]:
        batches: list[dict[Path, str]] = [{}]
        for path, text in parts.prose(mission).items():
            # Other parts call a scene by its title.
            fixed = not _KEPT.isdisjoint(path[-2:]) or (path[0] == "scenes" and path[2] in ("title", "exits"))
            if parts.part_of(path) == part and not fixed:
                if tokens(" ".join(batches[-1].values())) > max(_BATCH_TOKENS, self.model.window // 16):
                    batches.append({})
                batches[-1][path] = text
        brief = render(
            "prep/reword.j2",
            voice=game_notes(mission.game)["voice"],
            premise=mission.premise,
            lore=self._passages(mission.premise),
            wish=wish,
        )
        written: dict[Path, str] = {}
        for batch in filter(None, batches):
            asked = {".".join(map(str, path)): text for path, text in batch.items()}
            schema = _record(dict.fromkeys(asked, _STRING))
            with suppress(BadReply):
                question = dumps(asked, ensure_ascii=False)
                reply = self._json(brief, question, schema, tokens(question) + 300, temperature=0.8)
                for (path, old), key in zip(batch.items(), asked, strict=True):
                    if sound(old, reply.get(key), mission, limit=60 if path[-1] == "title" else MAX_TEXT):
                        written[path] = reply[key].strip()
        return written

    def _passages(self, premise: str) -> list[str]:
        if not self.lore:
            return []
        from agent import lookup

        return [clip(passage.text, 150) for passage in lookup.lore(premise, self.lore, 2)]

    def _json(
        self, brief: str, question: str, schema: Any, limit: int, temperature: float = 0
    ) -> dict[str, Any]:
        messages = [{"role": "system", "content": brief}, {"role": "user", "content": question}]
        return self.model.json(
            "desk", messages, schema, max_tokens=limit, temperature=temperature, usage=self.usage
        )

    def _touch(self, mission: Mission, key: str, about: Reading, wish: str) -> dict[Path, str]:
        """One more sentence that ties a scene to the premise, which the tables cannot do."""
        scene, notes = mission.scenes[key], data("prep/touch.yaml")
        story = clip(f"{about.public or mission.premise} {wish}".strip(), 70)
        # Left to itself, it puts the missing person or the stolen thing on the floor.
        sought = stems(f"{about.subject.role} {about.thing} {about.creature}") - stems(notes["idle"])
        messages: list[Message] = [{"role": "system", "content": notes["system"]}]
        for example in notes["examples"]:
            messages.append({"role": "user", "content": notes["question"].format(**example)})
            messages.append({"role": "assistant", "content": example["answer"]})
        messages.append(
            {"role": "user", "content": notes["question"].format(premise=story, place=scene.title)}
        )
        at, things, moods = list(mission.scenes).index(key), notes["things"], notes["moods"]
        tries = _TRIES if about.plot else 0
        for start in [*(things[(at + n) % len(things)] for n in range(tries)), moods[at % len(moods)]]:
            options: dict[str, Any] = {
                "max_tokens": 28,
                "temperature": 0.7,
                "stop": ["\n"],
                "usage": self.usage,
            }
            with closing(self.model.stream("desk", messages, prefill=start, **options)) as pieces:
                sentence = "".join(
                    f"{part}." for part in re.findall(r"^[^.!?]*?(?=\.|, and )", "".join(pieces))
                )
            own = sentence.removeprefix(start)
            tied = start in moods or (stems(own) & stems(story)) - stems(f"{scene.title} {notes['idle']}")
            if tied and sought.isdisjoint(stems(own)) and self._fits(own, mission, story):
                setting, gap, action = scene.text.partition("\n\n")
                return {("scenes", key, "text"): f"{setting} {sentence}{gap}{action}"[:MAX_TEXT]}
        return {}

    def _fits(self, own: str, mission: Mission, story: str) -> bool:
        notes = data("prep/touch.yaml")
        secrets = word_pattern(tuple(word for secret in mission.secrets for word in secret.words))
        said = [s for scene in mission.scenes.values() for s in scene.text.split(". ")]
        said += [example["answer"] for example in notes["examples"]] + [story]
        long = re.findall(r"\w{4,}", own)
        return (
            3 <= len(own.split()) <= 16
            and len(long) == len(set(long))
            and bool(re.fullmatch(r"[a-z ,'-]+\.", own))
            and not (words(notes["unwanted"]).search(own) or secrets.search(own))
            and not any(2 * len(stems(own) & stems(other)) > len(stems(own)) for other in said)
        )

    def read(self, reading: Reading, tables: Tables) -> Reading:
        """A large model's reading of the premise, in so far as the premise bears it out."""
        if self.model.small or not reading.public:
            return reading
        place = _record({"name": _STRING, "kind": {"type": "string", "enum": list(tables.places)}})
        plot = {"type": "string", "enum": list(tables.plots)}
        fields = dict.fromkeys(("subject_name", "subject_role", "thing", "creature"), _STRING)
        schema = _record({"plot": plot, **fields, "places": {"type": "array", "items": place}})
        try:
            reply = self._json(
                render("prep/read.j2", plots=tables.plots, places=tables.places), reading.public, schema, 300
            )
        except BadReply:
            return reading

        def said(value: object) -> str:
            text = re.sub(r"^(?:an?|the) ", "", value.strip(), flags=re.I) if isinstance(value, str) else ""
            return text if len(text) <= 40 and text.casefold() in reading.public.casefold() else ""

        if not isinstance(reply.get("plot"), str) or reply["plot"] not in tables.plots:
            return reading
        subject = Named(name=said(reply.get("subject_name")), role=said(reply.get("subject_role")))
        things = {key: f"the {text}" for key in ("thing", "creature") if (text := said(reply.get(key)))}
        known = " ".join([reading.region, *(place.name for place in reading.places)]).casefold()
        found = reply["places"] if isinstance(reply.get("places"), list) else []
        more = [
            Named(
                name=f"the {name}" if name.islower() else name,
                role=kind if kind in tables.places else ANYWHERE,
            )
            for name, kind in (
                (said(p.get("name")), str(p.get("kind"))) for p in found if isinstance(p, dict)
            )
            if name.casefold() not in known
        ]
        return reading.but(
            plot=reply["plot"],
            subject=subject if subject != Named() else reading.subject,
            places=(*reading.places, *more),
            people=tuple(p for p in reading.people if all(p.name != place.name for place in more)),
            **things,
        )


_STRING = {"type": "string"}


def _record(fields: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
