"""Files from the model hub, kept in the user's Hugging Face cache, where other programs can share them.

The hub's own downloader starts again after an interruption, lets the environment lift its time limits
and reports on the machine it runs on, so the bytes are fetched here.
"""

import hashlib
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import quote

from rules.errors import GameRunnerError

Progress = Callable[[int, int], None]

WAIT_SECONDS = 15.0
ATTEMPTS = 3
_HEADERS = {"user-agent": "gamerunner", "accept-encoding": "identity"}
_COMMIT = re.compile(r"[0-9a-f]{40}")
_NAME = re.compile(r"\w[\w.+-]*(/\w[\w.+-]*)*")


class HubError(GameRunnerError):
    """A download failed. `refused` is true when the hub answered no, so trying again will not help."""

    def __init__(self, why: str, *, refused: bool = False) -> None:
        super().__init__(why)
        self.refused = refused


def cached(repo: str, filename: str, *, revision: str | None = None) -> Path | None:
    """The file, if it has been downloaded whole. Never uses the network."""
    folder, commit = _folder(repo, filename, revision), revision or "main"
    if not _COMMIT.fullmatch(commit):
        try:
            commit = (folder / "refs" / commit).read_text(encoding="utf-8").strip()
        except OSError:
            return None
    path = folder / "snapshots" / commit / filename
    return path if path.is_file() else None


def fetch(
    repo: str,
    filename: str,
    *,
    revision: str | None = None,
    sha256: str | None = None,
    progress: Progress | None = None,
) -> Path:
    """The file, downloaded unless it is cached. `progress` is told the bytes done and the total."""
    if path := cached(repo, filename, revision=revision):
        return path

    import httpx2
    from filelock import FileLock
    from huggingface_hub import constants

    if constants.HF_HUB_OFFLINE:
        raise HubError(f"{repo} is not downloaded yet, and HF_HUB_OFFLINE is set.")
    folder, revision = _folder(repo, filename, revision), revision or "main"
    url = f"{constants.ENDPOINT}/{repo}/resolve/{quote(revision, safe='')}/{quote(filename)}"
    try:
        commit, size, etag = _describe(url)
        if not _COMMIT.fullmatch(commit) or not size:
            raise HubError(f"Something other than the model hub answered the request for {repo}.")
        path = folder / "snapshots" / commit / filename
        part = folder / "partial" / commit / f"{filename}.part"
        for parent in (path.parent, part.parent):
            parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{part}.lock"):
            if not path.is_file():
                _download(url.replace(f"/resolve/{revision}/", f"/resolve/{commit}/"), part, size, progress)
                # The hub names a large file by its SHA-256.
                _verify(part, size, sha256 or (etag if len(etag) == 64 else None))
                part.replace(path)
            if revision != commit:
                ref = folder / "refs" / revision
                ref.parent.mkdir(parents=True, exist_ok=True)
                ref.write_text(commit, encoding="utf-8")
    except httpx2.HTTPError as error:
        raise _failure(repo, filename, getattr(error, "response", None)) from error
    except OSError as error:
        raise HubError(f"{repo} could not be saved in {folder.parent}: {error.strerror}.") from error
    return path


def _folder(repo: str, filename: str, revision: str | None) -> Path:
    from huggingface_hub import constants

    for name in (repo, filename, revision or "main"):
        if not _NAME.fullmatch(name):
            raise HubError(f"{name!r} is not a name on the model hub.", refused=True)
    return Path(constants.HF_HUB_CACHE) / f"models--{repo.replace('/', '--')}"


def _describe(url: str) -> tuple[str, int, str]:
    """The file's commit, size and tag. For a large file they are on the redirect to where it is stored."""
    import httpx2

    told: dict[str, str] = {}
    with httpx2.Client(headers=_HEADERS, timeout=WAIT_SECONDS) as client:
        request: httpx2.Request | None = client.build_request("HEAD", url)
        for _ in range(client.max_redirects):
            if request and "x-linked-size" not in told:
                response = client.send(request)
                if response.is_error:
                    response.raise_for_status()
                told.update(response.headers)
                request = response.next_request
    size = int(told.get("x-linked-size") or told.get("content-length") or 0)
    return told.get("x-repo-commit", ""), size, told.get("x-linked-etag", told.get("etag", "")).strip('"')


def _download(url: str, part: Path, size: int, progress: Progress | None) -> None:
    """Add what is missing to `part`, going on from where a dropped connection left off."""
    import httpx2

    part.touch()
    for attempts_left in reversed(range(ATTEMPTS)):
        done = part.stat().st_size
        if done >= size:
            return
        headers = {**_HEADERS, "range": f"bytes={done}-"} if done else _HEADERS
        try:
            with httpx2.stream(
                "GET", url, headers=headers, timeout=WAIT_SECONDS, follow_redirects=True
            ) as response:
                response.raise_for_status()
                done = done if response.status_code == httpx2.codes.PARTIAL_CONTENT else 0
                with part.open("ab" if done else "wb") as file:
                    for chunk in response.iter_bytes():
                        done += file.write(chunk)
                        if progress:
                            progress(done, size)
        except httpx2.TransportError:
            if not attempts_left:
                raise


def _verify(part: Path, size: int, sha256: str | None) -> None:
    with part.open("rb") as file:
        intact = not sha256 or hashlib.file_digest(file, "sha256").hexdigest() == sha256
    if not intact or part.stat().st_size != size:
        part.unlink()
        raise HubError(f"The download of {part.stem} arrived damaged and was thrown away; try again.")


def _failure(repo: str, filename: str, response: object) -> HubError:
    status = getattr(response, "status_code", None)
    if status is None:
        return HubError(f"The model hub could not be reached to download {repo}; check the network.")
    if status in (401, 403, 404, 410, 451):
        return HubError(f"The model hub refused {filename} of {repo} (HTTP {status}).", refused=True)
    return HubError(f"The model hub could not serve {repo} just now (HTTP {status}); try again later.")
