"""The child process that runs llama.cpp's server.

Being apart, it cannot crash the game or write on its output. It reads its orders from standard input, so
that the key is on no command line, and it ends when that input closes, however its parent ended.
"""

import json
import os
import sys
from typing import Any

import xllamacpp

from agent.models.types import ROLES


def parameters(orders: dict[str, Any]) -> Any:
    params = xllamacpp.CommonParams()
    params.model.path = orders["path"]
    params.hostnames = ["127.0.0.1"]
    params.api_keys = [orders["key"]]
    # No page has this origin, so no browser may read an answer.
    params.cors_origins = "https://cors.invalid"
    params.cors_credentials = False
    params.ui = False
    params.endpoint_slots = False
    params.verbosity = 1
    params.enable_reasoning = 0
    params.warmup = False

    params.n_parallel = len(ROLES)
    params.n_ctx = orders["window"] * len(ROLES)
    params.slot_save_path = orders["slots"] + os.sep
    # Each role's prompt stays in its own slot, so there is nothing to swap out to memory.
    params.cache_ram_mib = 0
    params.cache_idle_slots = False

    if all(device["type"].name.endswith(("CPU", "ACCEL")) for device in xllamacpp.get_device_info()):
        # Warming can only give way between batches, and a processor gains little from large ones.
        params.n_batch = params.n_ubatch = 32 if (os.cpu_count() or 1) <= 4 else 64
        params.fit_params = False
    return params


def main() -> None:
    orders = json.loads(sys.stdin.readline())
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    server = xllamacpp.Server(parameters(orders))
    print(server.listening_address, file=answers, flush=True)
    sys.stdin.read()
    # The server's own shutdown waits for replies that nobody will read.
    os._exit(0)


if __name__ == "__main__":
    main()
