"""Installs Game Runner outside the checkout, and has it play a turn, answer a question and open the app.

It installs a wheel built from the checkout or, with `--git`, the checkout's last commit by its git URL.
"""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def install(scratch: Path) -> Path:
    if "--git" in sys.argv:
        source = f"git+{ROOT.as_uri()}"
    else:
        subprocess.run([sys.executable, "-m", "build", "-q", "--wheel", "-o", scratch, ROOT], check=True)
        source = str(next(scratch.glob("*.whl")))
    venv.create(scratch / "env", with_pip=True)
    pip = [scratch / "env/bin/pip", "install", "-q", "-c", ROOT / "constraints.txt", source]
    subprocess.run(pip, check=True)
    return scratch / "env/bin/gamerunner"


def check_app(command: Path) -> None:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen([command, "--port", str(port), "--no-browser"]) as app:
        try:
            for _ in range(120):
                try:
                    direct.open(f"http://127.0.0.1:{port}/_stcore/health", timeout=5)
                    return check_first_screen(port)
                except OSError:
                    time.sleep(0.5)
            sys.exit("The installed app did not open.")
        finally:
            app.terminate()


def check_first_screen(port: int) -> None:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"http://127.0.0.1:{port}")
        page.get_by_text("CHROME").first.wait_for(timeout=60_000)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = install(Path(folder))
        os.chdir(folder)
        os.environ.update(GAMERUNNER_HOME=f"{folder}/home", GAMERUNNER_MODEL="none")

        def run(*arguments: str, stdin: str = "") -> str:
            done = subprocess.run(
                [command, *arguments], input=stdin, stdout=subprocess.PIPE, text=True, check=True
            )
            return done.stdout

        run("new", "wheel", "--game", "rads", "--seed", "1")
        turn = json.loads(
            run("play", "wheel", "--json", stdin="I kick the door down\n/roll\n").splitlines()[1]
        )
        assert turn["rolls"], turn
        answer = json.loads(run("ask", "What does a reroll cost?", "--game", "rads", "--json"))
        assert "3 Energy" in answer["answer"], answer
        check_app(command)
    print("The installed package plays, answers and opens.")


if __name__ == "__main__":
    main()
