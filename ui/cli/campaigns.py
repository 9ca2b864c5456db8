"""`gamerunner new`, `export` and `campaigns`."""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.errors import GameRunnerError
from ui.cli.terminal import emit, say

if TYPE_CHECKING:
    from knowledge.saves.shelf import Listing


def register(commands: Any) -> None:
    new = commands.add_parser("new", help="start a campaign")
    new.add_argument("name", metavar="NAME")
    new.add_argument("--game", required=True, metavar="G")
    source = new.add_mutually_exclusive_group()
    source.add_argument("--mission", metavar="ID|FILE", help="by default, the game's starter mission")
    source.add_argument("--premise", metavar="TEXT", help="draft a mission from this; '' is a surprise")
    many: dict[str, Any] = {"action": "append", "default": []}
    new.add_argument("--character", type=Path, metavar="FILE", help="by default, ready-made ones", **many)
    new.add_argument("--seed", type=int, metavar="N", help="the same seed and lines give the same dice")
    new.add_argument("--tone", default="", metavar="TEXT", help="such as 'dry and funny'")
    new.add_argument("--avoid", metavar="TOPICS", help="topics to leave out, separated by commas", **many)
    new.add_argument("--lore", metavar="BOOK", help="an imported book for the narrator to draw on", **many)
    new.set_defaults(run=run_new)

    export = commands.add_parser("export", help="print a campaign's journal, or a mission, as Markdown")
    export.add_argument("name", metavar="NAME|MISSION")
    export.add_argument("--players", action="store_true", help="a mission's handout, with no secrets")
    export.set_defaults(run=run_export)

    shelf = commands.add_parser(
        "campaigns", help="list, rename, copy, delete, restore, erase, save or load campaigns"
    )
    shelf.set_defaults(run=run_list, deleted=False)
    actions = shelf.add_subparsers(title="actions", metavar="ACTION")
    for name, about, run, arguments in (
        ("list", "list them, most recently played first", run_list, ()),
        ("rename", "give one a new name", run_rename, ("name", "new_name")),
        ("copy", "make a copy that plays on apart", run_copy, ("name", "new_name")),
        ("delete", "move one to the deleted campaigns", run_delete, ("name",)),
        ("restore", "bring back a deleted one", run_restore, ("name",)),
        ("erase", "remove a deleted one for good", run_erase, ("name",)),
        ("save", "write one to a new file, secrets and all", run_save, ("name", "file")),
        ("load", "add a saved file, by default under the file's name", run_load, ("file", "name?")),
    ):
        action = actions.add_parser(name, help=about, description=f"{about.capitalize()}.")
        for argument in arguments:
            key = argument.rstrip("?")
            action.add_argument(key, metavar=key.upper(), nargs=None if key == argument else "?")
        action.set_defaults(run=run)
    for lister in (shelf, actions.choices["list"]):
        lister.add_argument("--deleted", action="store_true", help="list the deleted ones")
        lister.add_argument("--json", action="store_true", help="print one JSON object for each")


def run_new(args: argparse.Namespace) -> None:
    from agent import api
    from knowledge import characters, missions

    campaign = api.new_campaign(
        args.name,
        args.game,
        mission=None if args.mission is None else missions.load(args.mission),
        premise=args.premise,
        party=[character for path in args.character for character in characters.load(path)],
        seed=args.seed,
        tone=args.tone,
        avoid=args.avoid,
        lore=args.lore,
        wait=True,
    )
    state = campaign.state
    say(f"Started “{campaign.name}”: {state.mission.title}, with {', '.join(state.sheets)}.")
    say(f"Play it with: gamerunner play {shlex.quote(campaign.name)}")


def run_export(args: argparse.Namespace) -> None:
    from knowledge import missions

    if listing := _named(args.name):
        from agent import api

        if listing.fault:
            raise GameRunnerError(listing.fault)
        return say(api.open_campaign(listing.name).journal().rstrip())
    if args.name.casefold() not in missions.shipped() and not Path(args.name).is_file():
        raise GameRunnerError(f"There is no campaign, mission or mission file called “{args.name}”.")
    from agent import prep

    say(prep.export_markdown(missions.load(args.name), players=args.players).rstrip())


def _named(name: str, *, deleted: bool = False) -> Listing | None:
    from knowledge.saves import shelf

    try:
        path = shelf.path_of(name)
    except GameRunnerError:
        return None
    found = shelf.listings(deleted=deleted)
    return next((one for one in found if path in (one.path, deleted and shelf.path_of(one.name))), None)


def run_list(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    found = shelf.listings(deleted=args.deleted)
    width = max((len(listing.name) for listing in found), default=0)
    for listing in found:
        played = listing.played.isoformat(" ", "minutes")
        if args.json:
            emit(
                {"name": listing.name, "game": listing.game, "played": played, "fault": listing.fault or None}
            )
        else:
            say(f"{listing.name:<{width}}  {played}  {listing.fault or listing.game}")
    if not found and not args.json:
        say("No campaign has been deleted." if args.deleted else "There are no campaigns; `new` starts one.")


def run_rename(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    say(f"Renamed to “{shelf.rename(args.name, args.new_name)}”.")


def run_copy(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    say(f"Copied to “{shelf.copy(args.name, args.new_name)}”.")


def run_delete(args: argparse.Namespace) -> None:
    from agent import api
    from knowledge.saves import shelf

    # A damaged campaign is listed under its file's name, and must still be removable.
    damaged = (one for one in shelf.listings() if one.fault and one.name == args.name)
    listing = _named(args.name) or next(damaged, None)
    if listing is None:
        raise GameRunnerError(f"There is no campaign called “{args.name}”.")
    api.delete_campaign(listing)
    say(f"Deleted; gamerunner campaigns restore {shlex.quote(listing.name)} brings it back.")


def _deleted(name: str) -> Listing:
    listing = _named(name, deleted=True)
    if listing is None:
        raise GameRunnerError(f"There is no deleted campaign called “{name}”.")
    return listing


def run_restore(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    say(f"Restored as “{shelf.restore(_deleted(args.name))}”.")


def run_erase(args: argparse.Namespace) -> None:
    from agent import api

    api.erase_campaign(listing := _deleted(args.name))
    say(f"Erased “{listing.name}” for good.")


def run_save(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    data = shelf.to_bytes(args.name)
    with Path(args.file).open("xb") as file:
        file.write(data)
    say(f"Saved to {args.file}.")


def run_load(args: argparse.Namespace) -> None:
    from knowledge.saves import shelf

    path = Path(args.file)
    with path.open("rb") as file:
        data = file.read(shelf.MAX_IMPORT + 1)
    say(f"Loaded as “{shelf.from_bytes(data, args.name or shelf.free_name(path.stem), label=path.name)}”.")
