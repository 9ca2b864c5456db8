"""Builds a quantized ONNX graph from a BERT model's published weights, so that running it needs no torch.

The graph takes one unpadded text. It gives a vector for each token or, if the model has a classifier
on top, the scores of its classes.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

FUSED = "com.microsoft"
# Seven bits, because sums of eight-bit products overflow on processors without VNNI.
LARGEST = 63


class _Graph:
    def __init__(self, weights: Path, config: Path) -> None:
        self.weights = {name.removeprefix("bert."): value for name, value in load_file(weights).items()}
        self.config = json.loads(config.read_text(encoding="utf-8"))
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def weight(self, name: str) -> str:
        return self.constant(self.weights[name].astype(np.float32))

    def node(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"node{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def quantized(self, name: str) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
        """A matrix as bytes, and the scale of each of its rows."""
        matrix = self.weights[name].astype(np.float32)
        scale = np.maximum(np.abs(matrix).max(axis=1), 1e-12) / LARGEST
        return np.rint(matrix / scale[:, None]).astype(np.int8), scale

    def dense(self, x: str, name: str) -> str:
        matrix, scale = self.quantized(f"{name}.weight")
        inputs = self.constant(matrix.T.copy()), self.constant(scale), "", self.weight(f"{name}.bias")
        return self.node("DynamicQuantizeMatMul", x, *inputs, domain=FUSED)

    def add_and_norm(self, x: str, other: str, name: str) -> str:
        scale, shift = self.weight(f"{name}.LayerNorm.weight"), self.weight(f"{name}.LayerNorm.bias")
        epsilon = self.config["layer_norm_eps"]
        return self.node("LayerNormalization", self.node("Add", x, other), scale, shift, epsilon=epsilon)

    def embeddings(self) -> str:
        matrix, scale = self.quantized("embeddings.word_embeddings.weight")
        words = self.node(
            "Cast", self.node("Gather", self.constant(matrix), "input_ids"), to=TensorProto.FLOAT
        )
        words = self.node("Mul", words, self.node("Gather", self.constant(scale[:, None]), "input_ids"))
        kinds = self.node("Gather", self.weight("embeddings.token_type_embeddings.weight"), "token_type_ids")
        length = self.node("Shape", "input_ids", start=1)
        table = self.weight("embeddings.position_embeddings.weight")
        places = self.node("Slice", table, self.constant(np.array([0])), length)
        return self.add_and_norm(words, self.node("Add", kinds, places), "embeddings")

    def biased(self, scores: str) -> str:
        return scores

    def attention(self, query: str, key: str, value: str) -> str:
        heads, width = self.config["num_attention_heads"], self.config["hidden_size"]

        def split(x: str, order: list[int]) -> str:
            by_head = self.node("Reshape", x, self.constant(np.array([1, -1, heads, width // heads])))
            return self.node("Transpose", by_head, perm=order)

        query, key, value = split(query, [0, 2, 1, 3]), split(key, [0, 2, 3, 1]), split(value, [0, 2, 1, 3])
        scores = self.node("FusedMatMul", query, key, domain=FUSED, alpha=(width // heads) ** -0.5)
        scores = self.biased(scores)
        seen = self.node(
            "Transpose", self.node("MatMul", self.node("Softmax", scores), value), perm=[0, 2, 1, 3]
        )
        return self.node("Reshape", seen, self.constant(np.array([1, -1, width])))

    def layer(self, x: str, name: str, *, first_token_only: bool) -> str:
        key, value = (self.dense(x, f"{name}.attention.self.{part}") for part in ("key", "value"))
        if first_token_only:
            x = self.node("Gather", x, self.constant(np.array([0])), axis=1)
        query = self.dense(x, f"{name}.attention.self.query")
        seen = self.attention(query, key, value)
        x = self.add_and_norm(
            self.dense(seen, f"{name}.attention.output.dense"), x, f"{name}.attention.output"
        )
        wide = self.node("Gelu", self.dense(x, f"{name}.intermediate.dense"), domain=FUSED)
        return self.add_and_norm(self.dense(wide, f"{name}.output.dense"), x, f"{name}.output")


class _MPNet(_Graph):
    """BERT under other names, with no token types and with attention biased by the distance between tokens."""

    def __init__(self, weights: Path, config: Path) -> None:
        super().__init__(weights, config)
        names = {
            "attn.q": "self.query",
            "attn.k": "self.key",
            "attn.v": "self.value",
            "attn.o": "output.dense",
        }
        for theirs, ours in (names | {"attention.LayerNorm": "attention.output.LayerNorm"}).items():
            self.weights = {name.replace(theirs, ours): value for name, value in self.weights.items()}
        places = self.weights["embeddings.position_embeddings.weight"][2:]
        self.weights["embeddings.position_embeddings.weight"] = places
        self.weights["embeddings.token_type_embeddings.weight"] = np.zeros_like(places[:2])
        # Each direction has 16 buckets: one for each distance under 8, then ever wider ones up to 128.
        ahead = np.arange(len(places)) - np.arange(len(places))[:, None]
        far = np.minimum(15, 8 + 2 * np.log2(np.maximum(abs(ahead), 8) / 8)).astype(int)
        buckets = np.where(abs(ahead) < 8, abs(ahead), far) + 16 * (ahead > 0)
        table = self.constant(self.weights["encoder.relative_attention_bias.weight"].T[:, buckets])
        length = self.node("Shape", "input_ids", start=1)
        starts, axes = self.constant(np.array([0, 0])), self.constant(np.array([1, 2]))
        self.bias = self.node("Slice", table, starts, self.node("Concat", length, length, axis=0), axes)

    def biased(self, scores: str) -> str:
        return self.node("Add", scores, self.bias)


def to_onnx(weights: Path, config: Path) -> bytes:
    mpnet = json.loads(config.read_text(encoding="utf-8")).get("model_type") == "mpnet"
    graph = (_MPNet if mpnet else _Graph)(weights, config)
    classifies, depth = "classifier.weight" in graph.weights, graph.config["num_hidden_layers"]
    x = graph.embeddings()
    for n in range(depth):
        # A classifier reads only the first token of the last layer.
        x = graph.layer(x, f"encoder.layer.{n}", first_token_only=classifies and n == depth - 1)
    if classifies:
        x = graph.dense(graph.node("Tanh", graph.dense(x, "pooler.dense")), "classifier")
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
        for name in ("input_ids", "token_type_ids")
    ]
    output = helper.make_tensor_value_info(x, TensorProto.FLOAT, None)
    model = helper.make_model(
        helper.make_graph(graph.nodes, "bert", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())
