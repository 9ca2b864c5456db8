"""`gamerunner` with no command: serves the app to this machine alone."""

import argparse
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rules.errors import GameRunnerError
from ui.app import theme
from ui.cli.terminal import say

HOST = "127.0.0.1"
PORTS = range(8501, 8601)
FIRST_PAGE_SECONDS = 5
SCRIPT = Path(theme.__file__).with_name("main.py")

# These beat any Streamlit configuration of the user's, which may be meant for apps that are public.
OPTIONS: dict[str, object] = {
    "server.address": HOST,
    "server.allowedHosts": [HOST, "localhost"],
    "server.baseUrlPath": "",
    "server.enableCORS": True,
    "server.corsAllowedOrigins": [],
    "server.enableXsrfProtection": True,
    "server.enableAgentApi": False,
    "server.headless": True,
    "server.showEmailPrompt": False,
    "server.fileWatcherType": "none",
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "viewer",
    "client.showErrorLinks": False,
    "global.developmentMode": False,
    "runner.magicEnabled": False,
    # A full collection after each redraw of a streaming turn would take a whole core from the model.
    "runner.postScriptGC": False,
    "logger.level": "warning",
    "logger.hideWelcomeMessage": True,
    **theme.OPTIONS,
}


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"by default the first free one from {PORTS[0]}"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the app's address")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    import tempfile
    import threading

    from knowledge import home

    if args.port is not None and not 0 < args.port < 1 << 16:
        raise GameRunnerError("A port is a number from 1 to 65535.")
    port = _free_port(PORTS if args.port is None else [args.port])
    try:
        tempfile.TemporaryFile(dir=home.folder(".")).close()
    except OSError as error:
        raise GameRunnerError(f"The data folder {home.home()} cannot be written: {error.strerror}.") from None

    from streamlit import net_util
    from streamlit.web import bootstrap

    # Streamlit would ask a web service for this machine's address whenever another site's page knocks.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    options = OPTIONS | {"server.port": port}
    bootstrap.load_config_options(options)
    threading.Thread(target=_welcome, args=(port, not args.no_browser), daemon=True).start()
    bootstrap.run(str(SCRIPT), False, [], options)


def _free_port(ports: Iterable[int]) -> int:
    import socket

    for port in ports:
        try:
            socket.create_server((HOST, port)).close()
            return port
        except OSError as error:
            why = f"Port {port} cannot be used: {os.strerror(error.errno or 0).lower()}; try --port N."
    raise GameRunnerError(why)


def _welcome(port: int, browse: bool) -> None:
    import socket
    import webbrowser

    while True:
        with suppress(OSError), socket.create_connection((HOST, port)):
            break
        time.sleep(0.05)
    address = f"http://{HOST}:{port}"
    say(f"Game Runner is at {address} (Ctrl-C stops it).")
    if browse:
        webbrowser.open(address)

    from agent import readiness
    from ui.app import shell, start

    # The browser is still loading its scripts. The rest would slow the first page, so it waits for that.
    start.preload()
    shell.DRAWN.wait(FIRST_PAGE_SECONDS)
    readiness.start()
