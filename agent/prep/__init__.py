"""Prep: drafting missions, changing them at the GR's word, and printing them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from knowledge.characters import CharacterFile
    from rules.state import State
    from rules.story.mission import Mission


def export_markdown(mission: Mission, *, players: bool) -> str:
    """The GR's copy, or the players' handout."""
    from agent.prep import export

    return export.markdown(mission, players=players)


def draft_unseen(
    game_id: str,
    premise: str,
    *,
    seed: int | None = None,
    lore: Sequence[str] = (),
    after: State | None = None,
    party: Sequence[CharacterFile] = (),
    avoid: Sequence[str] = (),
) -> Mission:
    """A mission for a solo player, at once. A large model rewords its later scenes while the first is played."""
    from agent.prep import drafting, unseen

    request = drafting.request(game_id, premise, seed=seed, lore=lore, party=party, avoid=avoid, after=after)
    mission = drafting.from_tables(request).mission
    unseen.order(mission, request.lore)
    return mission
