"""A playtest as charts, and the map of a mission's scenes and clues."""

import textwrap
from collections.abc import Callable, Mapping

import streamlit as st

from knowledge import characters
from knowledge.drafts import Draft
from rules.prep import walk
from rules.prep.check import leads
from rules.prep.legality import illegal
from rules.prep.playtest import Report, Tally, ending_titles, playtest
from rules.story.mission import Mission
from ui.app import markup, text
from ui.app.text import Html, tag

RUNS = (200, 1000, 5000)
COLOURS = ["#3f86b8", "#d0762a"]


def view(draft: Draft) -> None:
    mission = draft.mission
    with st.container(horizontal=True, vertical_alignment="bottom"):
        runs = st.selectbox("Runs", RUNS, 1, format_func="{:,}".format, width=120)
        wanted = st.button("Run the playtest", type="primary", icon=":material/science:")
    bar = st.empty()
    if wanted:
        sheets = characters.make_sheets(mission.game, draft.party, 0)
        st.session_state["playtest"] = (
            mission,
            draft.party,
            playtest(mission, sheets, runs=runs, progress=bar.progress),
        )
        bar.empty()
    *tested, report = st.session_state.get("playtest", (None,))
    if tested != [mission, draft.party]:
        return text.caption(
            "Stand-in players go through it with the real rules, half cautious and half reckless."
        )
    alerts = [text.alert(finding, "warning") for finding in report.findings]
    text.show(*alerts or [text.alert(f"Nothing stands out in {report.runs:,} runs.", "success")])
    _shares("Endings", report, ending_titles(mission), lambda tally: tally.endings)
    dangers = {"": "A character dies"} | {key: f"“{c.name}” fills" for key, c in mission.clocks.items()}
    _shares("Dangers", report, dangers, lambda tally: {"": tally.death} | tally.clocks)
    _shares(
        "What they work out",
        report,
        {k: c.text for k, c in mission.conclusions.items()},
        lambda t: t.conclusions,
    )
    _resources(mission, report)
    chart_of(mission, report)
    rolls = {key: obstacle.action for _, key, obstacle in walk.obstacles(mission) if walk.is_rolled(obstacle)}
    clues = {key: clue.text for key, clue in mission.clues.items()}
    text.show(
        markup.fold("How often each roll is passed", *_bars(report, rolls, lambda tally: tally.obstacles)),
        markup.fold("How often each clue is found", *_bars(report, clues, lambda tally: tally.clues)),
    )


Field = Callable[[Tally], Mapping[str, float]]


def _bars(report: Report, labels: Mapping[str, str], field: Field) -> list[Html]:
    def lines(key: str) -> list[Html]:
        shares = [(n, style, field(tally).get(key)) for n, (style, tally) in enumerate(report.styles.items())]
        return [
            tag(f"div.style-{n}", tag("span", style), markup.bar(share), tag("b", f"{share:.0%}"))
            for n, style, share in shares
            if share is not None
        ]

    return [tag("div.share", tag("p", label), *lines(key)) for key, label in labels.items() if lines(key)]


def _shares(title: str, report: Report, labels: Mapping[str, str], field: Field) -> None:
    if labels:
        text.show(tag("h3", title), *_bars(report, labels, field))


def _resources(mission: Mission, report: Report) -> None:
    text.heading(f"{report.resource} after each scene", 3)
    points = [
        {"Scene": n, "Title": scene.title, "Style": style, "Left": tally.resources[key]}
        for style, tally in report.styles.items()
        for n, (key, scene) in enumerate(mission.scenes.items(), 1)
        if key in tally.resources
    ]
    encoding = {
        "x": {"field": "Scene", "type": "ordinal", "axis": {"labelAngle": 0}},
        "y": {"field": "Left", "type": "quantitative", "title": f"Mean, of {report.full:g}"},
        "color": {"field": "Style", "scale": {"range": COLOURS}, "legend": {"orient": "top", "title": None}},
        "tooltip": [{"field": "Title"}, {"field": "Style"}, {"field": "Left"}],
    }
    st.vega_lite_chart(points, {"mark": {"type": "line", "point": True}, "encoding": encoding}, height=260)


def _quoted(*lines: str) -> str:
    """A Graphviz label, in which a backslash would be an order."""
    wrapped = [part for line in lines for part in textwrap.wrap(line, 24, max_lines=4, placeholder="…")]
    escaped = (part.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for part in wrapped)
    return '"' + "\\n".join(escaped) + '"'


def chart_of(mission: Mission, report: Report | None = None) -> None:
    if illegal(mission):
        return
    text.heading("Scenes and clues", 3)
    ids = {key: f"s{n}" for n, key in enumerate(mission.scenes, 1)}
    ids |= {key: f"c{n}" for n, key in enumerate(mission.conclusions)}
    lines = [
        'bgcolor=transparent; node [fontname="sans-serif", fontsize=12, style="filled,rounded", shape=box];'
    ]
    lines.append('edge [fontname="sans-serif", fontsize=11, color="#b9742b", fontcolor="#3f86b8"];')

    def seen(key: str, field: Field) -> list[str]:
        return [" / ".join(f"{field(tally)[key]:.0%}" for tally in report.styles.values())] if report else []

    onward = leads(mission)
    for n, (key, scene) in enumerate(mission.scenes.items(), 1):
        label = _quoted(f"{n}. {scene.title}", *seen(key, lambda tally: tally.scenes))
        lines.append(f'{ids[key]} [label={label}, fillcolor="#f6e7cd", color="#b9742b", margin=0.15];')
        for to in [to for to in mission.scenes if to in onward[key]]:
            both = key in onward[to]
            if not both or ids[key] < ids[to]:
                lines.append(f"{ids[key]} -> {ids[to]} [penwidth=2, weight=8{', dir=both' * both}];")
        held = [name for clue in walk.clues_in(mission, key) for name in mission.clues[clue].supports]
        for name in sorted(set(held)):
            lines.append(
                f'{ids[key]} -> {ids[name]} [style=dashed, color="#3f86b8", label=" {held.count(name)}"];'
            )
    for key, conclusion in mission.conclusions.items():
        label = _quoted(conclusion.text, *seen(key, lambda tally: tally.conclusions))
        lines.append(f'{ids[key]} [label={label}, fillcolor="#dcebf6", color="#3f86b8", margin=0.15];')
    lines.append(f"{{rank=sink; {' '.join(ids[key] for key in mission.conclusions)}}}")
    st.graphviz_chart(f"digraph {{{' '.join(lines)}}}")
    shares = " Percentages are of cautious, then reckless, runs." * bool(report)
    text.caption(f"Solid arrows are ways on. Dashed ones count a scene's clues to each conclusion.{shares}")
