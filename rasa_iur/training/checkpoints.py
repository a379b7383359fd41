"""Load what a stage starts from, and write what it has learnt in the form that serving reads."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from rasa_iur.errors import ModelError
from rasa_iur.models.bases import find_base
from rasa_iur.models.folder import (
    ADAPTER_CONFIG,
    ADAPTER_WEIGHTS,
    CONFIG,
    MANIFEST,
    PIECES,
    SHIPPED_MODELS,
    WEIGHTS,
    Adapter,
    ModelFolder,
)
from rasa_iur.models.weights import Architecture, lora_names, lora_scaling, read_adapter, write_adapter
from rasa_iur.training.network import Network, Tensors
from rasa_iur.training.stages import Stage

_PICKLED_WEIGHTS = "pytorch_model.bin"  # all that mT5 and some Chinese T5s are published in
_ADAPTED = ("q", "k", "v", "o", "wi", "wi_0", "wi_1", "wo")
_NEW_SCALING = 2.0


def trained_part(start: str, part: str) -> Adapter | None:
    """The tracker, rewriter or gate of the model that `start` names; None for a bare base, or a model without one."""
    if start.lower() in SHIPPED_MODELS or (Path(start).expanduser() / MANIFEST).is_file():
        folder = ModelFolder.find(start)
        return {"tracker": folder.tracker, "rewriter": folder.rewriter, "gate": folder.gate}[part]
    return None


@dataclass(frozen=True)
class Start:
    base: str
    checkpoint: Path
    adapter: Path | None

    @classmethod
    def find(cls, start: str, part: str, bases: str | None) -> "Start":
        trained = trained_part(start, part)
        base = trained.base if trained else start
        adapter = trained.folder if trained and (trained.folder / ADAPTER_WEIGHTS).exists() else None
        try:
            return cls(base, find_base(base, bases) / WEIGHTS, adapter)
        except ModelError as first:
            try:
                return cls(base, find_base(base, bases, (CONFIG, PIECES, _PICKLED_WEIGHTS)) / _PICKLED_WEIGHTS, adapter)
            except ModelError:
                raise first from first.__cause__

    def load(self, stage: Stage, device: torch.device, frozen_type: torch.dtype) -> Network:
        weights = self._weights()
        lora, scaling = {}, _NEW_SCALING
        if self.adapter:
            stored = read_adapter(self.adapter / ADAPTER_WEIGHTS)
            lora, scaling = {name: torch.from_numpy(one) for name, one in stored.items()}, lora_scaling(self.adapter)
        if stage.method == "full":
            weights, lora = _merged(weights, lora, scaling), {}
        else:
            lora = lora or _new_lora(weights, stage.rank)
        # Gains and position biases are small, and need their precision.
        matrix_type = frozen_type if lora else torch.float32
        for name, tensor in weights.items():
            is_matrix = tensor.ndim == 2 and "relative" not in name
            weights[name] = tensor.to(device, matrix_type if is_matrix else torch.float32)
        lora = {name: tensor.to(device) for name, tensor in lora.items()}
        network = Network(Architecture.read(self.checkpoint.with_name(CONFIG)), weights, lora, scaling, stage.dropout)
        for tensor in network.trained.values():
            tensor.requires_grad_()
        return network

    def save(self, network: Network, folder: Path) -> None:
        """Write an adapter if any machine can fetch its base and read it without torch, or else the whole model."""
        trained = {name: tensor.detach().cpu() for name, tensor in network.trained.items()}
        folder.mkdir(parents=True)
        weights = self._weights() if network.lora else trained
        readable = self.checkpoint.name == WEIGHTS and weights["shared.weight"].dtype != torch.bfloat16
        if network.lora and readable and not Path(self.base).is_dir():
            self._save_adapter(trained, network.scaling, folder)
            return
        save_file(
            _merged(weights, trained if network.lora else {}, network.scaling), folder / WEIGHTS, {"format": "pt"}
        )
        for file in (CONFIG, PIECES):
            shutil.copyfile(self.checkpoint.with_name(file), folder / file)

    def _save_adapter(self, lora: Tensors, scaling: float, folder: Path) -> None:
        write_adapter({name: tensor.numpy() for name, tensor in lora.items()}, folder / ADAPTER_WEIGHTS)
        rank = min(next(iter(lora.values())).shape)
        config = {
            "peft_type": "LORA",
            "task_type": "SEQ_2_SEQ_LM",
            "base_model_name_or_path": self.base,
            "r": rank,
            "lora_alpha": round(scaling * rank, 6),
            "target_modules": sorted({name.split(".")[-3] for name in lora}),
        }
        (folder / ADAPTER_CONFIG).write_text(json.dumps(config, indent=2), encoding="utf-8")

    def _weights(self) -> Tensors:
        try:
            Architecture.read(self.checkpoint.with_name(CONFIG))
            config = json.loads(self.checkpoint.with_name(CONFIG).read_bytes())
            pickled = self.checkpoint.name == _PICKLED_WEIGHTS
            stored = torch.load(self.checkpoint, "cpu", weights_only=True) if pickled else load_file(self.checkpoint)
            embeddings = stored["shared.weight"]
        except (SafetensorError, UnpicklingError, RuntimeError, ValueError, KeyError) as error:
            raise ModelError(f"{self.base} is corrupt, or not a T5 or mT5 model ({error!r}).") from error
        # Pickles repeat the embeddings under other names, among them that of a tied output layer.
        tied = config.get("tie_word_embeddings", True) and embeddings.equal(stored.get("lm_head.weight", embeddings))
        repeats = ("embed_tokens", "lm_head") if tied else ("embed_tokens",)
        return {name: tensor for name, tensor in stored.items() if name.split(".")[-2] not in repeats}


def _adapted_modules(weights: Tensors) -> list[str]:
    return sorted(name.removesuffix(".weight") for name in weights if name.split(".")[-2] in _ADAPTED)


def _new_lora(weights: Tensors, rank: int) -> Tensors:
    lora = {}
    for module in _adapted_modules(weights):
        outputs, inputs = weights[f"{module}.weight"].shape
        down, up = lora_names(module)
        lora[down] = torch.empty(rank, inputs).uniform_(-(inputs**-0.5), inputs**-0.5)
        lora[up] = torch.zeros(outputs, rank)
    return lora


def _merged(weights: Tensors, lora: Tensors, scaling: float) -> Tensors:
    merged = {name: tensor.float().contiguous() for name, tensor in weights.items()}
    for module in _adapted_modules(weights):
        down, up = lora_names(module)
        if down in lora:
            merged[f"{module}.weight"] = merged[f"{module}.weight"].addmm(lora[up], lora[down], alpha=scaling)
    return merged
