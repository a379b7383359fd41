"""Run a converted T5 on ONNX Runtime."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from rasa_iur.arrays import Array
from rasa_iur.runtime.sessions import open_session

MAX_DISTANCE = 512  # the longest prompt, in tokens
START_TOKEN = 0
END_TOKEN = 1
_MASKED = np.float32(-1e9)

Prefix = tuple[int, ...]


class T5:
    def __init__(self, folder: Path, threads: int) -> None:
        self.encoder = open_session(folder / "encoder.onnx", threads)
        self.decoder = open_session(folder / "decoder.onnx", threads)
        # Mapped, so that workers share the tables and only the rows in use take memory.
        self._embeddings: Array = np.asarray(np.load(folder / "embeddings.npy", mmap_mode="r"))
        self.output_layer: Array = np.asarray(np.load(folder / "output_layer.npy", mmap_mode="r"))
        self.decoder_bias: Array = np.load(folder / "decoder_bias.npy")
        self.source_names = [output.name for output in self.encoder.get_outputs()]
        self.no_past = {
            value.name: np.empty((1, 0, value.shape[2]), np.float32)
            for value in self.decoder.get_inputs()
            if value.name.startswith("past_")
        }
        by_offset = np.load(folder / "encoder_bias.npy")
        self._encoder_bias = sliding_window_view(by_offset, MAX_DISTANCE, axis=1)[None, :, MAX_DISTANCE:0:-1]

    def embed(self, tokens: Sequence[int]) -> Array:
        embeddings: Array = self._embeddings[list(tokens)].astype(np.float32)[None]
        return embeddings

    def encode(self, prompt: Sequence[int]) -> dict[str, Array]:
        bias = np.ascontiguousarray(self._encoder_bias[:, :, : len(prompt), : len(prompt)])
        outputs = self.encoder.run(None, {"embeddings": self.embed(prompt), "bias": bias})
        return dict(zip(self.source_names, outputs, strict=True))


class PrefixTree:
    """The decoder's next-token distribution after any output prefixes of one prompt.

    Prefixes share one key-value cache, and a mask lets each token see only its ancestors. Drafts and beams are
    therefore the same thing here: more prefixes in one pass.
    """

    def __init__(self, model: T5, prompt: Sequence[int], vocabulary: Array) -> None:
        self.vocabulary = vocabulary
        self._model = model
        self._source = model.encode(prompt)
        self._past = model.no_past
        self._output_layer = model.output_layer[vocabulary].astype(np.float32)
        self._hidden: list[Array] = []
        self._paths: dict[Prefix, list[int]] = {}  # the cache rows of a prefix's tokens, start token first

    def __contains__(self, prefix: Prefix) -> bool:
        return prefix in self._paths

    def log_probabilities(self, prefix: Prefix) -> Array:
        """Over `vocabulary`, for a prefix that has been added."""
        # einsum stays off BLAS, whose threads would compete with the runtime's.
        logits = np.einsum("vd,d->v", self._output_layer, self._hidden[self._paths[prefix][-1]])
        logits -= logits.max()
        normalised: Array = logits - np.log(np.exp(logits).sum())
        return normalised

    def add(self, prefixes: Iterable[Prefix]) -> None:
        """Run one decoder pass over the new prefixes. Each must come after its parent."""
        new = [prefix for prefix in dict.fromkeys(prefixes) if prefix not in self._paths]
        by_offset = self._model.decoder_bias
        bias = np.full((1, len(by_offset), len(new), len(self._paths) + len(new)), _MASKED)
        for row, prefix in enumerate(new):
            path = [*self._paths[prefix[:-1]], len(self._paths)] if prefix else [0]
            self._paths[prefix] = path
            bias[0, :, row][:, path] = by_offset[:, MAX_DISTANCE - len(prefix) : MAX_DISTANCE + 1]
        embeddings = self._model.embed([prefix[-1] if prefix else START_TOKEN for prefix in new])
        inputs = {"embeddings": embeddings, "bias": bias, **self._source, **self._past}
        *cache, hidden = self._model.decoder.run(None, inputs)
        self._past = dict(zip(self._past, cache, strict=True))
        self._hidden.extend(hidden[0])
