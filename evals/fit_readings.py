"""Fits what each sign is worth to the referee, on the tuning cases, and writes `prompts/referee/weights.yaml`.

python -m evals.fit_readings

Run it after changing `agent/referee/evidence.py` or `prompts/examples/`. It prints how well each mission is read by
weights that were fitted on the others.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from unittest.mock import patch

import numpy as np
import yaml
from numpy.typing import NDArray

from agent import referee
from agent.referee import bounds, evidence, likeness, reading
from agent.referee.case import Case
from agent.referee.menu import Entry
from evals.calls import share
from evals.readings import Line, lines
from prompts.render import FOLDER

Table = NDArray[Any]
PENALTY, STEPS = 0.8, 12


def answer(entry: Entry) -> set[str]:
    """What the cases may call it."""
    if entry.sort in ("obstacle", "topic"):
        return {entry.key}
    if entry.sort in ("look", "take", "chat"):
        return {f"{entry.sort}:{entry.key or entry.person}"}
    return {"exit": {f"go:{entry.key}"}, "go": {"go:new"}, "roll": {"roll", "fight"}}.get(
        entry.sort, {entry.sort}
    )


def tabulate(cases: Sequence[Line]) -> tuple[list[str], Table, Table, Table]:
    """The signs' names; then, for each entry of each menu, its signs, whether it is right, and its menu's number.

    Each line has two menus: the even one is whole, and the odd one has few phrases.
    """
    rows: list[evidence.Signs] = []
    right, menus = [], []
    for number, line in enumerate(cases):
        case = Case(referee.Hearing(line.state, line.text))
        whole = bounds.possible(case)
        for odd, entries in enumerate(
            (whole, [replace(e, phrases=e.phrases[: evidence.FEW_PHRASES]) for e in whole])
        ):
            rows += evidence.gather(case, entries)
            right += [not answer(entry).isdisjoint(line.answers) for entry in entries]
            menus += [2 * number + odd] * len(entries)
    columns = {name: n for n, name in enumerate(sorted({name for row in rows for name in row}))}
    signs = np.zeros((len(rows), len(columns)), np.float32)
    for values, row in zip(signs, rows, strict=True):
        values[[columns[name] for name in row]] = list(row.values())
    return list(columns), signs, np.array(right), np.array(menus)


def chances(scores: Table, menus: Table) -> Table:
    odds = np.exp(scores - scores.max())
    return odds / np.bincount(menus, odds)[menus]


def fit(signs: Table, right: Table, menus: Table) -> Table:
    """Makes the fair readings of each menu likeliest, by damped Newton steps."""
    usable = np.bincount(menus, right)[menus] > 0
    signs, right, menus = signs[usable], right[usable], menus[usable]
    weights, starts = np.zeros(signs.shape[1]), np.flatnonzero(np.diff(menus, prepend=-1))
    for step in range(STEPS):
        expected = chances(signs @ weights, menus)
        wanted = expected * right / np.bincount(menus, expected * right)[menus]
        weighted = signs * expected[:, None].astype(np.float32)
        means = np.add.reduceat(weighted, starts)
        curve = signs.T @ weighted - means.T @ means + (PENALTY + 20 / 2**step) * np.eye(len(weights))
        slope = signs.T @ (expected - wanted).astype(np.float32) + PENALTY * weights
        weights -= np.linalg.solve(curve, slope) * min(1, 0.5 + step / 6)
    return weights


def fitted(label: str, cases: Sequence[Line]) -> dict[str, float]:
    names, signs, right, menus = tabulate(cases)
    missions, scores = np.array([line.mission for line in cases])[menus // 2], np.zeros(len(menus))
    for mission in set(missions):
        rest = missions != mission
        scores[~rest] = signs[~rest] @ fit(signs[rest], right[rest], menus[rest])
    read = [right[menus == n][scores[menus == n].argmax()] for n in range(2 * len(cases))]
    print(
        f"By {label}: {share(sum(read[::2]), len(cases))}; with few phrases, {share(sum(read[1::2]), len(cases))}"
    )
    return {
        n: round(float(w), 2) for n, w in zip(names, fit(signs, right, menus), strict=True) if abs(w) > 0.02
    }


def main() -> None:
    referee.prepare(wait=True)
    cases = list(lines("tune"))
    weights = {"meaning": fitted("meaning", cases)}
    with patch.object(likeness.QUICK, "ready", bool), patch.object(likeness.DEEP, "ready", bool):
        weights["words"] = fitted("words", cases)
    heading = (
        "# Written by `python -m evals.fit_readings`. `words` serves until the encoders have downloaded.\n"
    )
    body = yaml.safe_dump(weights, default_flow_style=None, width=110)
    (FOLDER / reading.WEIGHTS).write_text(heading + body, encoding="utf-8")


if __name__ == "__main__":
    main()
