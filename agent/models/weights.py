"""Finds the GGUF file for the local model, downloading or converting it the first time."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from agent.models.types import ModelError
from knowledge import hub

Report = Callable[[str, int, int], None]
"""Told what is being done, with the bytes done and their total, or two zeros."""

DEFAULT = ("Qwen/Qwen3-4B-GGUF", "Qwen3-4B-Q4_K_M.gguf")
DEFAULT_REVISION = "bc640142c66e1fdd12af0bd68f40445458f3869b"
DEFAULT_SHA256 = "7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5"
FALLBACK_REPO = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
FALLBACK_FILE = "SmolLM2-1.7B-Instruct-Q4_0.gguf"


def cache() -> Path:
    """For what can be made again. It is apart from the data folder, so a new one costs no download."""
    chosen = os.environ.get("GAMERUNNER_CACHE")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("gamerunner", appauthor=False)
    )


def present(gguf: str | None) -> Path | None:
    """The file that would be run, if it is on this machine. Never uses the network."""
    if gguf:
        path = Path(gguf).expanduser()
        return path if path.is_file() else hub.cached(*_on_hub(gguf))
    # The fallback exists only if the default has been tried and would not do.
    converted = cache() / FALLBACK_FILE
    return converted if converted.is_file() else hub.cached(*DEFAULT, revision=DEFAULT_REVISION)


def named(gguf: str, report: Report) -> Path:
    return present(gguf) or hub.fetch(*_on_hub(gguf), progress=_downloading(Path(gguf).stem, report))


def default(report: Report) -> Path:
    progress = _downloading(Path(DEFAULT[1]).stem, report)
    return hub.fetch(*DEFAULT, revision=DEFAULT_REVISION, sha256=DEFAULT_SHA256, progress=progress)


def fallback(report: Report) -> Path:
    from filelock import FileLock

    from agent.models.convert import SOURCES, convert

    name, target = Path(FALLBACK_REPO).name, cache() / FALLBACK_FILE
    sources = {file: hub.fetch(FALLBACK_REPO, file, progress=_downloading(name, report)) for file in SOURCES}
    draft = target.with_suffix(".part")
    try:
        cache().mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            try:
                if not target.is_file():
                    convert(sources, draft, partial(report, f"Converting {name}"))
                    draft.replace(target)
            finally:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise ModelError(f"{name} could not be saved in {cache()}: {error.strerror or error}.") from error
    return target


def _downloading(name: str, report: Report) -> hub.Progress:
    return partial(report, f"Downloading {name}")


def _on_hub(gguf: str) -> tuple[str, str]:
    parts = gguf.split("/", 2)
    # A mistyped path is not sent to the hub.
    if len(parts) < 3 or not parts[0][:1].isalnum() or Path(parts[0]).is_dir() or not gguf.endswith(".gguf"):
        raise ModelError(f"There is no file {gguf}; give a GGUF file's path, or owner/repo/file.gguf.")
    return f"{parts[0]}/{parts[1]}", parts[2]
