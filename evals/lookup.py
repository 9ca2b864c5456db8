"""Answers on our games, and on imported books if BOOKS is given, beside plain Chroma.

    python -m evals.lookup [BOOKS] [--half tune|report]

It uses the model that GAMERUNNER_MODEL names, as `gamerunner ask` does.
"""

from pathlib import Path
from typing import Any

from agent import lookup
from agent.lookup.answer import Answer
from evals.search import arguments, cases, holds, library, share
from knowledge import embedder, reference
from knowledge.index import Index


def plain_chroma(game: str, question: str) -> str:
    """The id of the nearest rule. Plain Chroma never declines."""
    index, rules = Index(f"plain {game}"), reference.rules_of(game)
    if index.ids() != set(rules):
        index.upsert(list(rules), texts=[f"{rule.heading}\n{rule.text}" for rule in rules.values()])
    return index.query(embedder.embed([question])[0], 1)[0].id


def is_right(case: dict[str, Any], answer: Answer) -> bool:
    """The answer itself says what was expected, and a right passage is cited for it."""
    if "evidence" in case:
        return any(holds(passage.text, case["evidence"]) for passage in answer.citations)
    cited = any(passage.rule in case["rules"] for passage in answer.citations)
    return cited and any(words.casefold() in answer.answer.casefold() for words in case["expect"])


def score(kind: str, half: str, *, misses: bool) -> None:
    right, answered, declined, true_quotes, plain = [], [], [], [], []
    for case in cases(kind, half):
        answer = lookup.ask(
            case["question"], game=case.get("game"), book=case.get("book"), model=lookup.reader()
        )
        true_quotes += [lookup.in_context(passage) is not None for passage in answer.citations]
        if case.get("rules") or case.get("evidence"):
            right.append(passed := is_right(case, answer))
            answered.append(answer.found)
        else:
            declined.append(passed := not answer.found)
        if case.get("rules"):
            plain.append(plain_chroma(case["game"], case["question"]) in case["rules"])
        if misses and not passed:
            print(
                case, [passage.rule or passage.heading for passage in answer.citations], answer.answer[:200]
            )
    print(f"{kind.capitalize()}: {'right' if plain else 'right passage cited'} {share(right)}")
    print(f"  answerable and answered {share(answered)}; unanswerable and declined {share(declined)}")
    print(f"  quotes found in their book {share(true_quotes)}")
    if plain:
        print(f"  plain Chroma's nearest rule is right {share(plain)}")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("books", type=Path, nargs="?")
    args = parser.parse_args()
    with library(args.books, args.home):
        for kind in ("games", "books") if args.books else ("games",):
            score(kind, args.half, misses=args.misses and args.half == "tune")


if __name__ == "__main__":
    main()
