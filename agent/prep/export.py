"""A mission on paper: the GR's copy, and a handout that holds only what players know at the start."""

import re
from collections.abc import Iterable, Iterator, Sequence

from agent.prep.markdown import bullets, cited, line, paragraphs
from agent.prep.runner_copy import Copy
from knowledge import characters
from knowledge.characters import CharacterFile
from prompts.render import FOLDER
from rules import engine, games
from rules.prep.legality import require_playable
from rules.prep.tables import capital
from rules.state import State
from rules.story.mission import Mission, Scene
from rules.story.view import player_view, secret_words, word_pattern

_BLACKED_OUT = "█████"


def markdown(mission: Mission, *, players: bool, party: Sequence[CharacterFile] = ()) -> str:
    """Odds in the GR's copy are for `party`, by default the ready-made one."""
    state = _opening(mission, party)
    return "\n\n".join(filter(None, _handout(state) if players else Copy(state).blocks())) + "\n"


def printable(mission: Mission, *, players: bool, party: Sequence[CharacterFile] = ()) -> str:
    """One HTML page that loads nothing and runs nothing."""
    text = markdown(mission, players=players, party=party)
    title = re.sub(r"</?h1>", "", _html([text.partition("\n")[0]])).strip()
    style = (FOLDER / "prep" / "print.css").read_text(encoding="utf-8")
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    head += f"<title>{title}</title><style>{style}</style>"
    body = f'<body class="{"handout" if players else "copy"}">\n{_html([text])}</body>'
    return f'<!doctype html>\n<html lang="en"><head>{head}</head>{body}</html>\n'


def parts_html(mission: Mission, party: Sequence[CharacterFile], wanted: Iterable[str]) -> dict[str, str]:
    """These parts of the GR's copy, by their ids."""
    copy = Copy(_opening(mission, party))
    return {part: _html(copy.part(part)) for part in wanted}


def _html(blocks: Iterable[str]) -> str:
    from markdown_it import MarkdownIt

    reader = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])
    return str(reader.render("\n\n".join(blocks)))


def _opening(mission: Mission, party: Sequence[CharacterFile]) -> State:
    """The party in the first scene, before anything has happened."""
    require_playable(mission)
    game = games.load(mission.game)
    sheets = characters.make_sheets(game.id, party or characters.default_party(game.id), 0)
    blank = mission.but(scenes={mission.start: Scene(title="Start")})
    state: State = engine.start(game, blank, sheets, seed=0)[0]
    return state.but(mission=mission)


def _handout(state: State) -> Iterator[str]:
    game, view = games.load(state.game), player_view(state)
    hidden = word_pattern(secret_words(state))

    def safe(text: str) -> str:
        # Even a mission that fails its check gives nothing away here.
        return hidden.sub(_BLACKED_OUT, text)

    yield f"# {line(safe(view.mission))}"
    yield f"*A mission for {line(game.title)}. Players' handout.*"
    yield paragraphs(safe(view.premise))
    yield f"## {line(safe(view.place))}"
    yield paragraphs(safe(view.text), "> ")
    yield f"**Your goal.** {line(safe(view.goal))}" if view.goal else ""
    if view.people:
        yield "## Who is there"
        yield bullets(
            f"**{line(safe(p.name))}**{line(safe(', ' * bool(p.role) + p.role))}" for p in view.people
        )
    yield "## How you roll"
    yield bullets(f"**{line(capital(name))}:** {line(safe(use))}" for name, use in game.methods.items())
    yield from map(safe, cited([game.call_command.rule]))
