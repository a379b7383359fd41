"""Read T5 checkpoints and merge LoRA adapters into them, one matrix at a time and without torch."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from rasa_iur.arrays import Array
from rasa_iur.models.folder import ADAPTER_CONFIG, ADAPTER_WEIGHTS

_PEFT_PREFIX = "base_model.model."
_SCALE_SUFFIX = ".scale"


def lora_names(module: str) -> tuple[str, str]:
    """What a PEFT adapter calls a module's down and up projections."""
    return f"{_PEFT_PREFIX}{module}.lora_A.weight", f"{_PEFT_PREFIX}{module}.lora_B.weight"


def lora_scaling(adapter: Path) -> float:
    config = json.loads((adapter / ADAPTER_CONFIG).read_text(encoding="utf-8-sig"))
    return float(config["lora_alpha"] / config["r"])


def quantize_rows(matrix: Array) -> tuple[Array, Array]:
    """Symmetric int8 with one scale for each row."""
    scales = np.maximum(np.abs(matrix).max(axis=1), 1e-12).astype(np.float32) / 127
    return np.rint(matrix / scales[:, None]).astype(np.int8), scales


def read_adapter(path: Path) -> dict[str, Array]:
    """The float32 tensors of a PEFT adapter file, whether stored as floats or in 8 bits."""
    stored = load_file(path)
    return {
        name: tensor * stored[name + _SCALE_SUFFIX][:, None] if tensor.dtype == np.int8 else tensor.astype(np.float32)
        for name, tensor in stored.items()
        if not name.endswith(_SCALE_SUFFIX)
    }


def write_adapter(tensors: dict[str, Array], path: Path) -> None:
    """Store an adapter in 8 bits."""
    stored = {}
    for name, tensor in tensors.items():
        stored[name], stored[name + _SCALE_SUFFIX] = quantize_rows(tensor)
    save_file(stored, path)


@dataclass(frozen=True)
class Architecture:
    """The fields of a T5 `config.json` that shape its graphs."""

    d_model: int
    d_kv: int
    num_heads: int
    num_layers: int
    num_decoder_layers: int
    feed_forward_proj: str
    layer_norm_epsilon: float
    relative_attention_num_buckets: int
    relative_attention_max_distance: int

    @classmethod
    def read(cls, path: Path) -> "Architecture":
        config = json.loads(path.read_text(encoding="utf-8"))
        # Older checkpoints leave out what was T5's default.
        config.setdefault("num_decoder_layers", config["num_layers"])
        config.setdefault("feed_forward_proj", "relu")
        config.setdefault("relative_attention_max_distance", 128)
        if config["feed_forward_proj"] not in ("relu", "gated-gelu"):
            raise ValueError(f"feed_forward_proj is {config['feed_forward_proj']}, not relu or gated-gelu")
        return cls(**{name: config[name] for name in cls.__dataclass_fields__})


class MergedWeights:
    """A base checkpoint's tensors, with an adapter's update added to those that it covers."""

    def __init__(self, checkpoint: Path, adapter: Path) -> None:
        self._base = safe_open(checkpoint, framework="numpy")
        whole = adapter == checkpoint.parent
        self._lora = {} if whole else read_adapter(adapter / ADAPTER_WEIGHTS)
        self._scaling = 0.0 if whole else lora_scaling(adapter)

    def __contains__(self, module: str) -> bool:
        return f"{module}.weight" in self._base.keys()  # noqa: SIM118 (not a dict)

    def __getitem__(self, module: str) -> Array:
        weight: Array = self._base.get_tensor(f"{module}.weight").astype(np.float32)
        down, up = lora_names(module)
        if down in self._lora:
            weight += self._scaling * (self._lora[up] @ self._lora[down])
        return weight
