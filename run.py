"""Sets Game Runner up in `.venv` beside this file, and runs it.

python run.py            opens the app
python run.py test       runs the tests; further arguments go to pytest
python run.py COMMAND    runs `gamerunner COMMAND`
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENV = ROOT / ".venv"
PYTHON = ENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def create() -> None:
    """Makes the environment with the Python that `.python-version` names, whichever one is running this."""
    version = (ROOT / ".python-version").read_text().strip()
    settings = ENV / "pyvenv.cfg"
    if PYTHON.exists() and re.search(rf"(?m)^version\w* = {re.escape(version)}\b", settings.read_text()):
        return
    running = f"{sys.version_info.major}.{sys.version_info.minor}"
    found = sys.executable if running == version else shutil.which(f"python{version}")
    python = [found] if found else ["py", f"-{version}"]
    if not shutil.which(python[0]) or subprocess.call([*python, "-m", "venv", "--clear", ENV], cwd=ROOT):
        sys.exit(f"Game Runner needs Python {version}. Install it, beside any other, and run this again.")


def install(extras: str) -> None:
    """Installs once for each state of the dependency files."""
    create()
    files = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = ENV / f"installed{extras}-{hashlib.sha256(files).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up Game Runner. This takes a minute or two, once.", file=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt"]
    if subprocess.call([*pip, "-e", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The dependencies could not be installed; pip's message above says why.")
    stamp.touch()


def main(arguments: list[str]) -> int:
    if arguments[:1] != ["test"]:
        install("")
        return subprocess.call([PYTHON.with_name("gamerunner"), *arguments])
    install("[test]")
    if not shutil.which("chromium"):
        subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"])
    return subprocess.call(
        [PYTHON, "-m", "pytest", "-n", "auto", "--dist", "loadgroup", *arguments[1:]], cwd=ROOT
    )


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
