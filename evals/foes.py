"""How often each stock RADS foe wins a fight: `python -m evals.foes [--runs N] [--seed N]`.

Free Rads are made on the random tables, carry only a radknife, start at full Energy and never flee.
The first takes the attacking stance, and all use tactical moves as the rules would for a companion.
"""

import argparse
from dataclasses import dataclass

from knowledge import characters
from rules import engine, games
from rules.story.mission import Mission, Scene

ARENA = Mission(game="rads", title="Arena", scenes={"arena": Scene(title="Arena")})
# Free Rads, foes, and the column's heading.
MATCHES = (
    (1, 1, "One against a lone Free Rad"),
    (2, 1, "One against two"),
    (4, 1, "One against a cell of four"),
    (4, 4, "Four against four"),
)


@dataclass(frozen=True)
class Bout:
    foe_won: bool
    rounds: int
    energy_lost: float


def bout(stock: str, rads: int, foes: int, seed: int) -> Bout:
    game = games.load("rads")
    sheets = characters.make_sheets("rads", [{"name": f"Rad {n}"} for n in range(rads)], seed)
    state, _ = engine.start(game, ARENA, sheets, seed=seed)
    state, events = engine.apply(state, engine.parse("rads", "/fight " + " ".join([stock] * foes)))
    rounds = 0
    while state.fight:
        command = game.autoplay(state, "reckless")
        assert command is not None
        state, events = engine.apply(state, command)
        rounds += sum(event.text.startswith("Round ") for event in events)
    won = any(event.text == "The fight is won." for event in events)
    return Bout(not won, rounds, sum(24 - sheet.energy for sheet in state.sheets.values()) / rads)


def cell(bouts: list[Bout]) -> str:
    count = len(bouts)
    wins = sum(b.foe_won for b in bouts) / count
    return f"{wins:.0%} ({sum(b.rounds for b in bouts) / count:.1f}, {sum(b.energy_lost for b in bouts) / count:.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500)
    parser.add_argument("--seed", type=int, default=100_000, help="the first fight's seed")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.runs)
    print(
        f"Foe's chance of winning (mean rounds, mean Energy each Free Rad is down afterwards), {options.runs} fights"
    )
    print("| Foe | " + " | ".join(heading for *_, heading in MATCHES) + " |")
    print("|---" * (len(MATCHES) + 1) + "|")
    for stock in games.load("rads").stock:
        cells = [cell([bout(stock, rads, foes, seed) for seed in seeds]) for rads, foes, _ in MATCHES]
        print(f"| {stock.title()} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
