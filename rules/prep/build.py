"""From an outline to a whole mission, in the tables' words."""

from typing import Any

from rules.prep import cast, scenes
from rules.prep.check import leaks
from rules.prep.outline import EXPOSED, FINALE, OPENING, Outline
from rules.prep.scenes import DEAL, WON, Data
from rules.prep.script import CLOCK, Script
from rules.prep.steps import Steps
from rules.prep.tables import Tables
from rules.story.mission import Mission, Secret
from rules.story.view import word_pattern

_ENDINGS = {"best": [WON, EXPOSED], "won": [WON], "deal": [DEAL], "exposed": [EXPOSED], "lost": []}
_SIGNS_AT = (0.3, 0.55, 0.8)


def build(outline: Outline, tables: Tables) -> Mission:
    script = Script(outline, tables)
    fields = {
        "game": outline.game,
        **_story(script),
        "scenes": {key: scenes.SceneWriter(script, key).write() for key in script.routes},
        "people": cast.people(script),
        "clues": _clues(script),
        "conclusions": _conclusions(script),
        "clocks": {CLOCK: _clock(script)},
        "endings": _endings(script),
    }
    return _with_secrets(Mission.model_validate(fields), script.motive["secrets"])


def _story(script: Script) -> Data:
    outline, plot, reading = script.outline, script.plot, script.outline.reading
    pen, common = script.pen("story"), script.tables.scenes["story"]
    followed = bool(reading.plot or (reading.public and plot.get("explains")))
    subject = outline.cast.get("subject")
    briefing = [pen(script.tables.setting["frame"]), reading.public]
    if not followed:
        briefing.append(pen(plot["briefing"]))
    elif subject and subject.name != reading.subject.name:
        briefing.append(pen(common["subject"]))
    briefing.append(pen(plot["charge"]))
    if outline.cast["patron"].attitude:
        briefing.append(pen(common["again"]))
    if outline.thread:
        briefing += [common["thread"], outline.thread.role]
    truth = [reading.private, pen(script.motive["truth"]), pen(common["tell"])]
    truth += [f"Your notes: {outline.notes}"] * bool(outline.notes)
    return {
        "title": pen(script.draw("story", "title", plot["titles"]))[:60],
        "premise": " ".join(filter(None, briefing)),
        "truth": " ".join(filter(None, truth)),
    }


def _clues(script: Script) -> Any:
    plot, motive, how = script.plot, script.motive, script.plot["how"]
    tell, common = script.tells[script.outline.culprit], script.tables.scenes
    texts = {
        "who-trace": tell["trace"],
        "who-word": tell["gist"],
        "who-alibi": script.alibi["gist"],
        "who-paper": plot["proof"],
        "who-pays": common["payment"],
        "who-again": tell["again"],
        **{f"why-{key}": motive[key] for key in ("first", "paper", "trace")},
        "why-word": motive["gist"],
        **{f"how-{key}": how[key] for key in ("paper", "trace")},
        "how-word": how["gist"],
    }
    unused = {clue for scene, pair in scenes.CLUES.items() if scene not in script.routes for clue in pair}
    clues: dict[str, Data] = {
        key: {"text": text, "supports": [key[:3]]} for key, text in texts.items() if key not in unused
    }
    clues = script.pen("clues")(clues | {"false-trail": {"text": script.herring["clue"]}})
    for key in [key for key in script.routes if key != OPENING]:
        stop = script.outline.stops[key]
        whose = {None: "nobody", "witness": "witness"}.get(stop.host, "host")
        pen = script.pen(f"lead {key}", place=stop.name, **script.about(stop.host or "", "host"))
        clues[scenes.lead(key)] = {"text": pen(plot["where"] if key == FINALE else common["leads"][whose])}
    return clues


def _conclusions(script: Script) -> Any:
    return script.pen("clues")(
        {
            "who": {"text": script.tables.scenes["story"]["who"], "clues": 3},
            "why": {"text": script.motive["conclusion"], "clues": 3},
            "how": {"text": script.plot["how"]["text"], "clues": 2},
        }
    )


def _clock(script: Script) -> Any:
    # Arriving anywhere takes time, so a longer mission has a longer clock. A redo tries it tighter, then looser.
    size = script.tables.setting["clock"] + len(script.routes) - 5 + (0, -1, 1)[script.turn("clocks") % 3]
    clock = script.pen("clocks")(script.plot["clock"])
    signs = {round(size * share): sign for share, sign in zip(_SIGNS_AT, clock["signs"], strict=True)}
    return {"name": clock["name"][:60], "size": size, "signs": signs, "full": {"text": clock["full"]}}


def _endings(script: Script) -> dict[str, Data]:
    pen, rows = script.pen("endings"), script.plot["endings"]
    endings = {key: pen(rows[key]) | {"needs": needs} for key, needs in _ENDINGS.items()}
    for key in ("best", "won"):
        if script.outline.thread and script.outline.culprit != "patron":
            kept = pen.but(thread_subject=script.outline.thread.name)(script.tables.scenes["story"]["kept"])
            endings[key]["text"] += f" {kept}"
        endings[key]["text"] += f" {script.draw('endings', key, script.tables.setting['codas'])}"
    return endings


def _with_secrets(mission: Mission, words: list[str]) -> Mission:
    """A word is secret until a clue, a conclusion or the finale tells it, unless it is in the open already."""
    texts = {key: clue.text for key, clue in mission.clues.items()}
    secrets = []
    for word in words:
        found = word_pattern((word,)).search
        telling = [key for key, text in texts.items() if found(text)]
        secret = Secret(words=(word,), until=tuple(dict.fromkeys([*telling, "why", FINALE])))
        if not any(leaks(Steps(mission.but(secrets=(secret,))))):
            secrets.append(secret)
    return mission.but(secrets=tuple(secrets))
