"""Turn a T5 base and its adapter into the folder that the runtime loads."""

import shutil
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from tqdm import tqdm

from rasa_iur.arrays import Array
from rasa_iur.errors import ModelError
from rasa_iur.models.folder import CONFIG, PIECES, WEIGHTS
from rasa_iur.models.graphs import write_decoder, write_encoder
from rasa_iur.models.weights import Architecture, MergedWeights
from rasa_iur.runtime.t5 import MAX_DISTANCE


def convert(base: Path, adapter: Path, out: Path) -> None:
    try:
        shape = Architecture.read(base / CONFIG)
        _write(shape, MergedWeights(base / WEIGHTS, adapter), out, adapter.name)
    except (SafetensorError, ValueError, KeyError) as error:
        raise ModelError(
            f"Cannot merge the adapter {adapter} into the base {base} ({error!r}). "
            "One of them is corrupt, or they do not belong together."
        ) from error
    shutil.copyfile(base / PIECES, out / PIECES)


def _write(shape: Architecture, weights: MergedWeights, out: Path, label: str) -> None:
    with tqdm(desc=f"Converting {label}", total=shape.num_layers + shape.num_decoder_layers, unit="layer") as progress:
        write_encoder(out / "encoder.onnx", shape, weights, progress.update)
        write_decoder(out / "decoder.onnx", shape, weights, progress.update)
    embeddings = weights["shared"]
    # The original T5 ties its output layer to the embeddings, and scales it; Flan-T5 has one of its own.
    output_layer = weights["lm_head"] if "lm_head" in weights else embeddings * shape.d_model**-0.5
    np.save(out / "embeddings.npy", embeddings.astype(np.float16))
    np.save(out / "output_layer.npy", output_layer.astype(np.float16))
    for stack in ("encoder", "decoder"):
        table = weights[f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias"]
        buckets = position_buckets(shape, stack == "encoder")
        np.save(out / f"{stack}_bias.npy", np.ascontiguousarray(table[buckets].T))


def position_buckets(shape: Architecture, both_ways: bool) -> Array:
    """T5's position bucket for each offset of a key from its query, from -MAX_DISTANCE to MAX_DISTANCE."""
    offsets = np.arange(-MAX_DISTANCE, MAX_DISTANCE + 1)
    size = shape.relative_attention_num_buckets // (2 if both_ways else 1)
    distance, exact = np.abs(offsets), size // 2
    growth = np.log(np.maximum(distance, 1) / exact) / np.log(shape.relative_attention_max_distance / exact)
    far = np.minimum(exact + (growth * (size - exact) + 1e-6).astype(int), size - 1)
    buckets: Array = np.where(distance < exact, distance, far) + size * (both_ways & (offsets > 0))
    return buckets
