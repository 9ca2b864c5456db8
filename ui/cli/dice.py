"""`gamerunner roll` and `odds`: dice outside of any campaign."""

import argparse
from typing import Any

from ui.cli.terminal import emit, say

EXAMPLES = "such as 2d6+1, 4d6kh3, 2d20kl, d%%, 4dF or 3d6!"


def register(commands: Any) -> None:
    roll = commands.add_parser("roll", help="roll dice")
    roll.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    roll.set_defaults(run=run_roll)
    odds = commands.add_parser("odds", help="give the exact odds of a roll")
    odds.add_argument("--target", type=int, required=True, metavar="N", help="the total to meet or beat")
    odds.add_argument("--at-most", action="store_true", help="count totals up to the target instead")
    odds.set_defaults(run=run_odds)
    for parser in (roll, odds):
        parser.add_argument("expression", nargs="+", metavar="EXPR", help=EXAMPLES)
        parser.add_argument("--json", action="store_true", help="print one JSON object")


def run_roll(args: argparse.Namespace) -> None:
    import secrets

    from rules import expression
    from rules.dice import Dice

    dice = Dice(secrets.randbits(128) if args.seed is None else args.seed)
    result = expression.roll(expression.parse(" ".join(args.expression)), dice)
    if args.json:
        emit({"total": result.total, "dice": result.dice, "text": result.text})
    else:
        say(result.text)


def run_odds(args: argparse.Namespace) -> None:
    from rules import expression

    text = " ".join(args.expression).strip()
    odds = expression.chance(expression.parse(text), args.target + args.at_most)
    odds = 1 - odds if args.at_most else odds
    if args.json:
        return emit({"odds": float(odds), "target": args.target})
    # Rounding must not turn a slim chance into none, or a likely one into a certainty.
    shown = {"0": "under 0.01", "100": "over 99.99"} if 0 < odds < 1 else {}
    percent = f"{float(odds) * 100:.2f}".rstrip("0").rstrip(".")
    exact = f" ({odds.numerator} in {odds.denominator})" if 1 < odds.denominator < 10**7 else ""
    side = "less" if args.at_most else "more"
    say(f"{text} makes {args.target} or {side}: {shown.get(percent, percent)}%{exact}")
