"""Turns a Llama-shaped model in bfloat16 safetensors into a GGUF file, without torch."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray

from agent.models.releases import DESCRIPTIONS, Release
from knowledge.hub import Progress

Kind = gguf.GGMLQuantizationType
WEIGHTS = Kind.Q4_0
EMBEDDING = Kind.Q8_0


def convert(release: Release, sources: Mapping[str, Path], target: Path, progress: Progress) -> None:
    """Write `target` from the release's files, which `sources` holds by name."""
    config, tokenizer, extras = (json.loads(sources[name].read_bytes()) for name in DESCRIPTIONS)
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_shape(writer, config)
    _describe_tokens(writer, config, tokenizer)
    writer.add_tokenizer_pre(release.splitter)
    writer.add_chat_template(release.template or extras["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    tensors = {name: bits for shard in release.shards for name, bits in _read_tensors(sources[shard]).items()}
    done, total = 0, sum(bits.nbytes for bits in tensors.values())
    for source_name, bits in tensors.items():
        name = str(names.get_name(source_name, try_suffixes=(".weight",)))
        # A bfloat16 is the upper half of a float32.
        values = (bits.astype(np.uint32) << 16).view(np.float32)
        if heads := rotated.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring rows, where the source pairs the two halves of a head.
            values = values.reshape(heads, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        kind = Kind.F32 if values.ndim == 1 else WEIGHTS if name.startswith("blk.") else EMBEDDING
        writer.add_tensor(name, gguf.quantize(values, kind), raw_dtype=kind)
        done += bits.nbytes
        progress(done, total)

    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_tensors_to_file()
    finally:
        writer.close()


def _read_tensors(path: Path) -> dict[str, NDArray[np.uint16]]:
    """The safetensors package cannot give bfloat16 to numpy, so the file is mapped directly."""
    data = np.memmap(path, dtype=np.uint8, mode="r")
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    header.pop("__metadata__", None)
    return {
        name: np.asarray(data[start:][slice(*entry["data_offsets"])]).view(np.uint16).reshape(entry["shape"])
        for name, entry in header.items()
    }


def _describe_shape(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _describe_tokens(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any]) -> None:
    added, kinds = tokenizer["added_tokens"], gguf.TokenType
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in added}
    special = {token["id"]: kinds.CONTROL if token["special"] else kinds.USER_DEFINED for token in added}
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types([special.get(n, kinds.NORMAL) for n in range(len(vocabulary))])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in tokenizer["model"]["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
