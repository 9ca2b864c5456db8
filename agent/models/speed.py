"""How fast a model reads and writes on this machine."""

import secrets
import time

from agent.models.client import Model
from agent.models.types import ModelError, Usage

_PAGE = (
    "The guard walks along the fence, tries the gate, and goes back to his hut to listen to the radio. " * 22
)


def measure(model: Model) -> tuple[float, float]:
    """Tokens a second read from a prompt of about 500 that no cache holds, and written in a reply of 48."""
    prompt = f"{secrets.token_hex(4)} {_PAGE}\nTell a long story about this guard."
    usage, start = Usage(), time.perf_counter()
    reply = model.stream(
        "desk", [{"role": "user", "content": prompt}], max_tokens=48, temperature=0, usage=usage
    )
    arrivals = [time.perf_counter() for _ in reply]
    if len(arrivals) < 2:
        raise ModelError(f"{model.label} wrote too little to be timed.")
    read = (usage.prompt_tokens - usage.cached_tokens) / (arrivals[0] - start)
    return read, (usage.completion_tokens - 1) / (arrivals[-1] - arrivals[0])
