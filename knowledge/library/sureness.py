"""Whether a passage answers the question, or is only the least bad of what there is."""

from collections.abc import Sequence

from knowledge.library.query import Query
from knowledge.library.search import Match


def answers(query: Query, match: Match, matches: Sequence[Match]) -> bool:
    if "words" not in match.signals:
        return match.signals["keywords"] > 0.4
    return match.signals["relevance"] > -4
