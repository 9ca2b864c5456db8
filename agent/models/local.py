"""Starts and stops the embedded model."""

import hashlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

import httpx2

from agent.models import schemas, weights
from agent.models.client import Model
from agent.models.settings import Settings
from agent.models.types import ROLES, ModelError, Tool, Usage
from knowledge.home import folder
from knowledge.hub import HubError

WINDOW = 4096
LOAD_SECONDS = 300
# Prompt caches are large, and must never take the room that a campaign needs.
SPARE_BYTES = 5 * 10**9
# A smaller model is asked one-word questions. The whole toolbox would take a processor a minute to read.
TOOL_BYTES = 4 * 10**9
_NOTE = Tool("note", "Notes a colour.", schemas.record("colour", {"enum": ["red", "green", "blue"]}))


class LocalServer:
    """A running GGUF model. Its prompt caches hold campaign text, so they are kept in the data folder."""

    def __init__(self, path: Path, window: int | None = None) -> None:
        self._window, self._key = window or WINDOW, secrets.token_urlsafe(32)
        self._folder = folder("local-model")
        stat = path.stat()
        build = f"{path.resolve()} {stat.st_size} {stat.st_mtime_ns} {version('xllamacpp')}"
        self._stamp = hashlib.sha256(build.encode()).hexdigest()[:16]
        self._process = self._spawn()
        try:
            self._address = self._load(path)
            self.model = self._checked(path.stem, roomy=stat.st_size > TOOL_BYTES)
            self._restore_prompts()
        except BaseException:
            self._end()
            raise

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        with suppress(ModelError, OSError):
            self._save_prompts()
        self._end()

    def _spawn(self) -> subprocess.Popen[str]:
        # The working folder might hold a package called agent, so ours is put first.
        start = "import sys; sys.path.insert(0, sys.argv[1]); from agent.models.server import main; main()"
        with (self._folder / "server.log").open("wb") as log:
            return subprocess.Popen(
                [sys.executable, "-P", "-c", start, str(Path(__file__).parents[2])],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                # Threads that spin while they wait run several times slower once a browser wants a core.
                env={"OMP_WAIT_POLICY": "passive", **os.environ},
                # Ctrl-C is for the game, which then stops the server itself.
                start_new_session=True,
            )

    def _load(self, path: Path) -> str:
        assert self._process.stdin and self._process.stdout
        orders = {"path": str(path), "key": self._key, "window": self._window, "slots": str(self._folder)}
        watchdog = threading.Timer(LOAD_SECONDS, self._process.kill)
        watchdog.daemon = True
        watchdog.start()
        with suppress(BrokenPipeError):
            print(json.dumps(orders), file=self._process.stdin, flush=True)
        address: str = self._process.stdout.readline().strip()
        watchdog.cancel()
        if not address:
            raise ModelError(
                f"{path} could not be loaded as a model; {self._folder / 'server.log'} says why."
            )
        return address

    def _checked(self, name: str, *, roomy: bool) -> Model:
        """The model, once it has made a simple tool call. The verdict is remembered for later starts."""
        told = self._ask("GET", "/props")
        window = min(self._window, told["default_generation_settings"]["n_ctx"])
        connect = partial(
            Model, name, base_url=f"{self._address}/v1", api_key=self._key, small=True, window=window
        )
        has_tools = roomy and bool(told.get("chat_template_caps", {}).get("supports_tools"))
        verdicts = {native: weights.cache() / f"{self._stamp}.{native}.passed" for native in (True, False)}
        ways = [True, False] if has_tools else [False]
        known = [native for native in ways if verdicts[native].exists()]
        for native in known or ways:
            if known or _calls_a_tool(connect(native_tools=native)):
                with suppress(OSError):
                    weights.cache().mkdir(parents=True, exist_ok=True)
                    verdicts[native].touch()
                return connect(native_tools=native, warming=True)
        raise ModelError(f"{name} loaded but failed its start-up check; choose an instruction-tuned model.")

    def _restore_prompts(self) -> None:
        for slot, role in enumerate(ROLES):
            kept = self._folder / f"{role}.{self._stamp}.prompt"
            if kept.exists():
                with suppress(ModelError):
                    self._ask("POST", f"/slots/{slot}?action=restore", filename=kept.name)

    def _save_prompts(self) -> None:
        """Reading a prompt back from disk is far quicker than reading it through the model."""
        self.model.stop_warming()
        for slot, role in enumerate(ROLES):
            if role not in self.model.roles_used or shutil.disk_usage(self._folder).free < SPARE_BYTES:
                continue
            draft = self._folder / f"{role}.{os.getpid()}.prompt"
            try:
                if self._ask("POST", f"/slots/{slot}?action=save", filename=draft.name).get("n_saved"):
                    kept = draft.replace(self._folder / f"{role}.{self._stamp}.prompt")
                    for stale in set(self._folder.glob(f"{role}.*.prompt")) - {kept}:
                        stale.unlink()
            finally:
                draft.unlink(missing_ok=True)

    def _ask(self, method: str, path: str, **body: str) -> Any:
        headers = {"authorization": f"Bearer {self._key}"}
        try:
            response = httpx2.request(
                method, self._address + path, json=body or None, headers=headers, timeout=5, trust_env=False
            )
            return response.raise_for_status().json()
        except httpx2.HTTPError as error:
            raise ModelError("The local model stopped answering.") from error

    def _end(self) -> None:
        self._process.kill()
        self._process.wait()
        for pipe in filter(None, (self._process.stdin, self._process.stdout)):
            with suppress(OSError):
                pipe.close()


def start(settings: Settings, report: weights.Report) -> LocalServer:
    """The GGUF named, else the default, else, if the hub refuses that or it will not run, a fallback."""

    def run(path: Path) -> LocalServer:
        report(f"Loading {path.stem}", 0, 0)
        return LocalServer(path, settings.window)

    if settings.gguf:
        return run(weights.named(settings.gguf, report))
    try:
        return run(weights.present(None) or weights.default(report))
    except HubError as error:
        if not error.refused:
            raise
    except ModelError:
        if weights.converted():
            raise
    return run(weights.fallback(report))


def _calls_a_tool(model: Model) -> bool:
    question = [{"role": "user", "content": "Grass is green. Use the note tool to note the colour of grass."}]
    with suppress(ModelError, ValueError):
        calls = model.call_tools("desk", question, [_NOTE], max_tokens=48, usage=Usage())
        return bool(calls) and json.loads(calls[0].arguments) == {"colour": "green"}
    return False
