"""Finds the GGUF file for the local model, downloading or converting it the first time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from agent.models.releases import DESCRIPTIONS, FALLBACKS, Release
from agent.models.types import ModelError
from knowledge import hub
from knowledge.home import chosen_or

Report = Callable[[str, int, int], None]
"""Told what is being done, with the bytes done and their total, or two zeros."""

DEFAULT = ("Qwen/Qwen3-4B-GGUF", "Qwen3-4B-Q4_K_M.gguf")
DEFAULT_REVISION = "bc640142c66e1fdd12af0bd68f40445458f3869b"
DEFAULT_SHA256 = "7485fe6f11af29433bc51cab58009521f205840f5b4ae3a32fa7f92e8534fdf5"


def cache() -> Path:
    """For what can be made again. It is apart from the data folder, so a new one costs no download."""
    return chosen_or("GAMERUNNER_CACHE", platformdirs.user_cache_path("gamerunner", appauthor=False))


def present(gguf: str | None) -> Path | None:
    """The file that would be run, if it is on this machine. Never uses the network."""
    if gguf:
        path = Path(gguf).expanduser()
        return path if path.is_file() else hub.cached(*_on_hub(gguf))
    # A fallback exists only if the default has been tried and would not do.
    return converted() or hub.cached(*DEFAULT, revision=DEFAULT_REVISION)


def converted() -> Path | None:
    return next(filter(Path.is_file, (cache() / release.file for release in FALLBACKS)), None)


def named(gguf: str, report: Report) -> Path:
    return present(gguf) or hub.fetch(*_on_hub(gguf), progress=_downloading(Path(gguf).stem, report))


def default(report: Report) -> Path:
    progress = _downloading(Path(DEFAULT[1]).stem, report)
    return hub.fetch(*DEFAULT, revision=DEFAULT_REVISION, sha256=DEFAULT_SHA256, progress=progress)


def fallback(report: Report) -> Path:
    """The first of the stand-ins that the hub will give."""
    for release in FALLBACKS[:-1]:
        try:
            return _convert(release, report)
        except hub.HubError as error:
            if not error.refused:
                raise
    return _convert(FALLBACKS[-1], report)


def _convert(release: Release, report: Report) -> Path:
    from filelock import FileLock

    from agent.models.convert import convert

    name, target, files = release.name, cache() / release.file, (*DESCRIPTIONS, *release.shards)
    sources = {file: hub.fetch(release.repo, file, progress=_downloading(name, report)) for file in files}
    draft = target.with_suffix(".part")
    try:
        cache().mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            try:
                if not target.is_file():
                    convert(release, sources, draft, partial(report, f"Converting {name}"))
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
