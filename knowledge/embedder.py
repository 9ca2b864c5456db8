"""Small text models from the hub, run by ONNX Runtime."""

import hashlib
import os
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knowledge import atomic, hub
from rules.errors import GameRunnerError

Vectors = NDArray[np.float32]
Input = str | tuple[str, str]

TOKENIZER, CONFIG = "tokenizer.json", "config.json"
RETRY_SECONDS = 60
WORKERS = min(os.cpu_count() or 1, 8)


class Encoder:
    """One model of the BERT family: an ONNX file of a hub repository, or its `model.safetensors`."""

    def __init__(self, repo: str, file: str, *, max_tokens: int = 256) -> None:
        self.repo, self.file, self.max_tokens = repo, file, max_tokens
        self._lock = threading.Lock()
        self._loaded: tuple[Any, Any] | None = None
        self._download: threading.Thread | None = None
        self._failed_at: float | None = None

    def ready(self) -> bool:
        """Whether it is on this machine. Never touches the network."""
        return self._loaded is not None or all(hub.cached(self.repo, name) for name in self._files())

    def prepare(self, *, wait: bool) -> bool:
        """Download it, in the background unless `wait`, and say whether it is ready. Never raises."""
        if self.ready():
            return True
        with self._lock:
            busy = self._download is not None and self._download.is_alive()
            resting = self._failed_at is not None and time.monotonic() - self._failed_at < RETRY_SECONDS
            if not busy and not resting:
                self._download = threading.Thread(target=self._fetch, daemon=True)
                self._download.start()
        if wait and self._download:
            self._download.join()
        return self.ready()

    def run(self, inputs: Sequence[Input], *, mean: bool = False) -> list[Vectors]:
        """The model's first output for each text or pair, or its mean over the tokens.

        Inputs run one at a time, a core each. A batch is no faster on a CPU, and in a quantized model
        it makes each result depend on its neighbours.
        """
        tokenizer, session = self._load()
        wanted = [each.name for each in session.get_inputs()]

        def one(item: Input) -> Vectors:
            tokens = tokenizer.encode(item)
            feed = {
                "input_ids": tokens.ids,
                "attention_mask": tokens.attention_mask,
                "token_type_ids": tokens.type_ids,
            }
            output: Vectors = session.run(None, {n: np.array([feed[n]], dtype=np.int64) for n in wanted})[0][
                0
            ]
            return np.asarray(output.mean(axis=0)) if mean else output

        if len(inputs) < 2:
            return [one(item) for item in inputs]
        with ThreadPoolExecutor(WORKERS) as pool:
            return list(pool.map(one, inputs))

    def embed(self, texts: Sequence[str]) -> Vectors:
        """One unit row for each text."""
        if not texts:
            return np.zeros((0, 0), dtype=np.float32)
        rows = np.stack(self.run(texts, mean=True))
        return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True), dtype=np.float32)

    def tokens(self, text: str) -> list[str]:
        """The pieces that `run` gives a row each."""
        return list(self._load()[0].tokenize(text))

    def _files(self) -> list[str]:
        return [TOKENIZER, self.file] if self.file.endswith(".onnx") else [TOKENIZER, CONFIG, self.file]

    def _fetch(self) -> None:
        try:
            for name in self._files():
                hub.fetch(self.repo, name)
        except GameRunnerError, OSError:
            self._failed_at = time.monotonic()

    def _path(self, name: str) -> Path:
        return hub.cached(self.repo, name) or hub.fetch(self.repo, name)

    def _load(self) -> tuple[Any, Any]:
        with self._lock:
            if self._loaded is None:
                self._loaded = self._tokenizer(), self._session()
            return self._loaded

    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(self._path(TOKENIZER))
        tokenizer.truncation = Truncation(max_length=self.max_tokens)
        tokenizer.padding = None
        return tokenizer.compile()

    def _session(self) -> Any:
        import onnxruntime

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # With no thread pool of its own, nothing spins while llama.cpp wants the cores.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        return onnxruntime.InferenceSession(self._onnx(), options, providers=["CPUExecutionProvider"])

    def _onnx(self) -> Path | bytes:
        """Published weights are converted once, and kept with the hub's cache under the converter's hash."""
        weights = self._path(self.file)
        if self.file.endswith(".onnx"):
            return weights
        from huggingface_hub.constants import HF_ASSETS_CACHE

        converter = Path(__file__).with_name("bert.py").read_bytes()
        name = hashlib.sha256(converter + bytes(weights)).hexdigest()[:24]
        kept = Path(HF_ASSETS_CACHE) / "gamerunner" / f"{name}.onnx"
        if kept.exists():
            return kept
        from knowledge import bert

        model = bert.to_onnx(weights, self._path(CONFIG))
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            atomic.write(kept, model)
        return model


SENTENCES = Encoder("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx")
# Eight times the work, so it is for a few texts at a time.
DEEP = Encoder("sentence-transformers/all-mpnet-base-v2", "model.safetensors")


def embed(texts: Sequence[str], *, query: bool = False) -> Vectors:
    """Unit rows from the everyday embedder, which treats questions and passages alike."""
    return SENTENCES.embed(texts)


def ready() -> bool:
    return SENTENCES.ready()


def prepare(*, wait: bool) -> bool:
    return SENTENCES.prepare(wait=wait)
