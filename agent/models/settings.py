"""Which model the user chose. Keys are never saved: they come from the environment or stay in memory."""

import json
import os
from dataclasses import asdict, dataclass, replace
from urllib.parse import urlsplit

from agent.models.types import ModelError
from knowledge import atomic
from knowledge.home import folder, home

LOCAL, NONE = "local", "none"
OPENAI_URL = "https://api.openai.com/v1"
SUGGESTED_MODEL = "gpt-6-luna"
FILE = "model.json"
LIMITS = {"window": (1024, 2_000_000), "prompt_budget": (256, 2_000_000), "reply_tokens": (16, 32_000)}


@dataclass(frozen=True)
class Settings:
    """`model` is `local`, `none` or a name at `base_url`. `gguf`, a path or `owner/repo/file`, is what
    `local` runs in place of its default. Sizes are in tokens; None leaves them to suit the model."""

    model: str = LOCAL
    base_url: str | None = None
    gguf: str | None = None
    window: int | None = None
    prompt_budget: int | None = None
    reply_tokens: int | None = None

    def __post_init__(self) -> None:
        name = self.model.strip()
        if not name:
            raise ModelError("The model must be local, none or a model's name.")
        object.__setattr__(self, "model", name.lower() if name.lower() in (LOCAL, NONE) else name)
        object.__setattr__(self, "base_url", _address(self.base_url))
        object.__setattr__(self, "gguf", (self.gguf or "").strip() or None)
        for field, (least, most) in LIMITS.items():
            size = getattr(self, field)
            if size is not None and not (isinstance(size, int) and least <= size <= most):
                raise ModelError(f"The {field.replace('_', ' ')} must be from {least:,} to {most:,}.")

    @property
    def url(self) -> str:
        """Where a named model is asked."""
        return self.base_url or _environment_url()


# By data folder: the choice made in this process, which beats the environment.
_chosen: dict[str, Settings] = {}
# By data folder and address, so that a key is only ever sent to the server it was typed for.
_typed_keys: dict[tuple[str, str], str] = {}


def load() -> Settings:
    """The choice made in this process, else the environment's, else the saved one, else `local`."""
    if chosen := _chosen.get(str(home())):
        return chosen
    named = os.environ.get("GAMERUNNER_MODEL", "").strip()
    if named.lower() == NONE:
        return Settings(NONE)
    saved = _saved()
    if not named:
        return saved
    if named.lower().endswith(".gguf") and not os.environ.get("OPENAI_BASE_URL"):
        return Settings(gguf=named)
    asked = Settings(named, gguf=saved.gguf)
    if asked.model != saved.model:
        return asked
    return replace(saved, base_url=None) if os.environ.get("OPENAI_BASE_URL") else saved


def save(settings: Settings, key: str | None = None) -> None:
    """Make `settings` the choice, now and for later runs. `key` is kept until this process ends."""
    key = _key(key)
    try:
        atomic.write(folder(".") / FILE, json.dumps(asdict(settings), indent=2).encode())
    except OSError as error:
        raise ModelError(f"The choice of model could not be saved in {home()}: {error.strerror}.") from error
    _chosen[str(home())] = settings
    if key:
        _typed_keys[str(home()), settings.url] = key


def key_for(settings: Settings, typed: str | None = None) -> str | None:
    """The key for a named model. The environment's key goes only to the environment's server."""
    if key := _key(typed) or _typed_keys.get((str(home()), settings.url)):
        return key
    return _key(os.environ.get("OPENAI_API_KEY")) if settings.url == _environment_url() else None


def offer() -> Settings | None:
    """A model to suggest, when the environment holds an OpenAI key that is not in use."""
    unused = os.environ.get("OPENAI_API_KEY", "").strip() and load().model in (LOCAL, NONE)
    return Settings(SUGGESTED_MODEL) if unused and _environment_url() == OPENAI_URL else None


def _saved() -> Settings:
    path = home() / FILE
    try:
        return Settings(**json.loads(path.read_bytes()))
    except FileNotFoundError, NotADirectoryError:
        return Settings()
    except (OSError, ValueError, TypeError, AttributeError, ModelError) as error:
        raise ModelError(f"{path} cannot be read as model settings; choose a model again.") from error


def _environment_url() -> str:
    return _address(os.environ.get("OPENAI_BASE_URL")) or OPENAI_URL


def _address(text: str | None) -> str | None:
    text = (text or "").strip().rstrip("/")
    if not text:
        return None
    try:
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound or not text.isprintable() or " " in text:
        raise ModelError("The server's address must look like http://localhost:11434/v1.")
    if "@" in parts.netloc or parts.query:
        raise ModelError("The server's address is saved, so it may not hold a password or a ? part.")
    return text


def _key(text: str | None) -> str | None:
    text = (text or "").strip()
    if not (text.isascii() and text.isprintable()):
        raise ModelError("The API key holds a character that keys never have; paste it again.")
    return text or None
