"""The model hub's file protocol on loopback, and a toy model to serve from it."""

import hashlib
import json

import numpy as np
from gguf.vocab import bytes_to_unicode

from tests.scripted import Loopback

COMMIT = "c0ffee" + "0" * 34


class MockHub(Loopback):
    """`files` maps `owner/repo/file` to bytes. Each of `cuts` ends one download after so many bytes."""

    def __init__(self):
        self.files, self.cuts, self.asked = {}, [], []
        self.missing, self.ranges, self.silent = 403, True, False

    def answer(self, handler):
        self.asked.append((handler.command, handler.path, dict(handler.headers)))
        if self.silent:
            return self.closing.wait()
        owner, repo, place, revision, name = handler.path[1:].split("/", 4)
        body = self.files.get(f"{owner}/{repo}/{name}")
        if body is None:
            return handler.begin(self.missing, {"content-length": 0})
        start = int(handler.headers.get("range", "bytes=0-")[6:-1]) if self.ranges else 0
        headers = {"x-repo-commit": revision if len(revision) == 40 else COMMIT}
        if place == "resolve" and not name.endswith(".json"):
            headers |= {"x-linked-size": len(body), "x-linked-etag": f'"{hashlib.sha256(body).hexdigest()}"'}
            return handler.begin(302, {**headers, "location": handler.path.replace("resolve", "store")})
        handler.begin(206 if start else 200, {**headers, "content-length": len(body) - start})
        if handler.command == "GET":
            handler.wfile.write(body[start:][: self.cuts.pop(0) if self.cuts else None])
        return None


def toy_model(favourite, release):
    """`release`'s files for a one-layer model that writes the letter `favourite` wherever it may."""
    width, special = 64, ["<|endoftext|>", "<|im_start|>", "<|im_end|>"]
    tokens = [*special, *bytes_to_unicode().values(), "zz"]
    embedding = np.full((len(tokens), width), 0.1)
    embedding[tokens.index(favourite)] = 0.2
    tensors = {"embed_tokens": embedding, "norm": np.ones(width)}
    for name in ("input_layernorm", "post_attention_layernorm"):
        tensors[f"layers.0.{name}"] = np.ones(width)
    for name in (
        "self_attn.q",
        "self_attn.k",
        "self_attn.v",
        "self_attn.o",
        "mlp.gate",
        "mlp.up",
        "mlp.down",
    ):
        tensors[f"layers.0.{name}_proj"] = np.zeros((width, width))

    header, body = {}, b""
    for name, values in tensors.items():
        bits = (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16).tobytes()
        offsets = [len(body), len(body) + len(bits)]
        header[f"model.{name}.weight"] = {"dtype": "BF16", "shape": values.shape, "data_offsets": offsets}
        body += bits
    described = json.dumps(header).encode().ljust(2048)

    newer = "SmolLM3" in release.name
    config = {
        **dict.fromkeys(("num_hidden_layers", "num_attention_heads", "num_key_value_heads"), 1),
        **{"hidden_size": width, "intermediate_size": width, "vocab_size": len(tokens)},
        **{"max_position_embeddings": 8192, "rope_theta": 1e4, "rms_norm_eps": 1e-5},
        **{"model_type": "smollm3" if newer else "llama", "bos_token_id": 1, "eos_token_id": 2},
    }
    tokenizer = {
        "model": {
            "vocab": {token: n for n, token in enumerate(tokens)},
            "merges": [["z", "z"] if newer else "z z"],
        },
        "added_tokens": [{"id": n, "content": token, "special": True} for n, token in enumerate(special)],
    }
    template = (
        "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
        "{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
    )
    return {
        "config.json": json.dumps(config).encode(),
        "tokenizer.json": json.dumps(tokenizer).encode(),
        "tokenizer_config.json": json.dumps({"chat_template": template}).encode(),
        **dict.fromkeys(release.shards, len(described).to_bytes(8, "little") + described + body),
    }
