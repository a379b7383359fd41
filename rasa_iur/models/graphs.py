"""Write T5's encoder and decoder as int8 ONNX graphs.

Embeddings, position biases and the output layer stay outside the graphs. The runtime can then give the decoder any
attention mask, which lets one pass check a whole tree of drafted tokens.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from rasa_iur.arrays import Array
from rasa_iur.models.weights import Architecture, MergedWeights, quantize_rows

_ORT = "com.microsoft"
_PAGE_BYTES = 4096


class _Graph:
    """One graph under construction, with T5's layers as methods. Values are passed around by name."""

    def __init__(self, shape: Architecture, weights: MergedWeights, data: BinaryIO) -> None:
        self.shape = shape
        self.weights = weights
        self.proto = helper.make_graph([], "t5", [], [])
        self._data = data
        self._serial = count()

    def input(self, name: str, *dimensions: int | str) -> str:
        self.proto.input.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, *dimensions]))
        return name

    def output(self, name: str, value: str) -> None:
        self.proto.node.append(helper.make_node("Identity", [value], [name]))
        self.proto.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"{kind}_{next(self._serial)}"
        self.proto.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def constant(self, array: Array) -> str:
        tensor = numpy_helper.from_array(array, f"constant_{next(self._serial)}")
        if array.nbytes > _PAGE_BYTES:
            # Page-aligned external data is mapped rather than copied when the graph loads.
            self._data.write(bytes(-self._data.tell() % _PAGE_BYTES))
            offset = self._data.tell()
            self._data.write(tensor.raw_data)
            onnx.external_data_helper.set_external_data(tensor, Path(self._data.name).name, offset, array.nbytes)
            tensor.ClearField("raw_data")
        self.proto.initializer.append(tensor)
        return str(tensor.name)

    def linear(self, x: str, *modules: str) -> list[str]:
        """`x` through each module, in int8.

        T5's activations differ by orders of magnitude between tokens, so each token gets its own scale. That also
        keeps a token's result independent of the drafts that share its pass.
        """
        peak = self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        step, zero = self.constant(np.array(1 / 127, np.float32)), self.constant(np.array(128, np.uint8))
        levels = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        products = []
        for module in modules:
            matrix, scales = quantize_rows(self.weights[module])
            operands = levels, self.constant(matrix.T), step, self.constant(scales), zero
            products.append(self.op("Mul", self.op("MatMulIntegerToFloat", *operands, domain=_ORT), peak))
        return products

    def norm(self, x: str, module: str) -> str:
        gain = self.constant(self.weights[module])
        return self.op("SimplifiedLayerNormalization", x, gain, epsilon=self.shape.layer_norm_epsilon)

    def attend(self, x: str, module: str, query: str, key: str, value: str, bias: str = "") -> str:
        heads = self.shape.num_heads
        mixed = self.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, scale=1.0, domain=_ORT)
        return self.op("Add", x, *self.linear(mixed, f"{module}.o"))

    def project(self, x: str, layer: str) -> list[str]:
        """A self-attention layer's query, key and value."""
        return self.linear(self.norm(x, f"{layer}.layer_norm"), *(f"{layer}.SelfAttention.{part}" for part in "qkv"))

    def by_head(self, x: str) -> str:
        split = self.op("Reshape", x, self.constant(np.array([1, -1, self.shape.num_heads, self.shape.d_kv], np.int64)))
        return self.op("Transpose", split, perm=[0, 2, 1, 3])

    def feed_forward(self, x: str, layer: str) -> str:
        normed, dense = self.norm(x, f"{layer}.layer_norm"), f"{layer}.DenseReluDense"
        if self.shape.feed_forward_proj == "relu":
            hidden = self.op("Relu", *self.linear(normed, f"{dense}.wi"))
        else:
            gate, value = self.linear(normed, f"{dense}.wi_0", f"{dense}.wi_1")
            hidden = self.op("Mul", self.op("FastGelu", gate, domain=_ORT), value)
        return self.op("Add", x, *self.linear(hidden, f"{dense}.wo"))


@contextmanager
def _writing(path: Path, shape: Architecture, weights: MergedWeights) -> Iterator[_Graph]:
    with path.with_suffix(".weights").open("wb") as data:
        graph = _Graph(shape, weights, data)
        yield graph
    opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_ORT, 1)]
    path.write_bytes(helper.make_model(graph.proto, opset_imports=opsets, ir_version=8).SerializeToString())


def write_encoder(path: Path, shape: Architecture, weights: MergedWeights, on_layer: Callable[[], object]) -> None:
    """(embeddings, bias) -> each decoder layer's cross-attention key and value."""
    with _writing(path, shape, weights) as graph:
        x = graph.input("embeddings", "tokens", shape.d_model)
        bias = graph.input("bias", shape.num_heads, "tokens", "tokens")
        for index in range(shape.num_layers):
            layer = f"encoder.block.{index}.layer"
            query, key, value = graph.project(x, f"{layer}.0")
            x = graph.attend(x, f"{layer}.0.SelfAttention", query, key, value, bias)
            x = graph.feed_forward(x, f"{layer}.1")
            on_layer()
        x = graph.norm(x, "encoder.final_layer_norm")
        parts = [(index, part) for index in range(shape.num_decoder_layers) for part in "kv"]
        modules = [f"decoder.block.{index}.layer.1.EncDecAttention.{part}" for index, part in parts]
        for (index, part), projected in zip(parts, graph.linear(x, *modules), strict=True):
            graph.output(f"source_{part}{index}", graph.by_head(projected))


def write_decoder(path: Path, shape: Architecture, weights: MergedWeights, on_layer: Callable[[], object]) -> None:
    """(embeddings, bias, the encoder's outputs, past keys and values) -> hidden states, all keys and values."""
    with _writing(path, shape, weights) as graph:
        x = graph.input("embeddings", "tokens", shape.d_model)
        bias = graph.input("bias", shape.num_heads, "tokens", "all")
        for index in range(shape.num_decoder_layers):
            layer = f"decoder.block.{index}.layer"
            query, *fresh = graph.project(x, f"{layer}.0")
            seen = []
            for part, new in zip("kv", fresh, strict=True):
                past = graph.input(f"past_{part}{index}", "past", shape.num_heads * shape.d_kv)
                seen.append(graph.op("Concat", past, new, axis=1))
                graph.output(f"all_{part}{index}", seen[-1])
            x = graph.attend(x, f"{layer}.0.SelfAttention", query, seen[0], seen[1], bias)
            (query,) = graph.linear(graph.norm(x, f"{layer}.1.layer_norm"), f"{layer}.1.EncDecAttention.q")
            key, value = (graph.input(f"source_{part}{index}", shape.num_heads, "source", shape.d_kv) for part in "kv")
            x = graph.attend(x, f"{layer}.1.EncDecAttention", query, key, value)
            x = graph.feed_forward(x, f"{layer}.2")
            on_layer()
        graph.output("hidden", graph.norm(x, "decoder.final_layer_norm"))
