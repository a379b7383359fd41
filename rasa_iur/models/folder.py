"""A model folder: a rewriter, perhaps a tracker and a gate; each a LoRA adapter, a whole T5 or an edit matrix."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

from rasa_iur.errors import ModelError

FORMAT = 2  # 1 always had a tracker, and only T5 models
MANIFEST = "rasa_iur.json"
ADAPTER_CONFIG = "adapter_config.json"
ADAPTER_WEIGHTS = "adapter_model.safetensors"
CONFIG, PIECES, WEIGHTS = "config.json", "spiece.model", "model.safetensors"
MATRIX_FILES = MATRIX_CONFIG, MATRIX_GRAPH, TOKENIZER = "edit_matrix.json", "edit_matrix.onnx", "tokenizer.json"
DEFAULT_MODEL = "large"
SHIPPED_MODELS = ("small", "base", "large")
_SHIPPED = Path(__file__).parent / "shipped"


@dataclass(frozen=True)
class Adapter:
    """A tracker or a rewriter. A whole checkpoint is its own base."""

    folder: Path
    base: str  # a hub name, or a folder
    fingerprint: str

    @classmethod
    def read(cls, folder: Path) -> "Adapter":
        for mark, files in ((MATRIX_CONFIG, MATRIX_FILES), (WEIGHTS, (CONFIG, PIECES, WEIGHTS))):
            if (folder / mark).is_file():
                return cls(folder, str(folder), _fingerprint("", *(folder / file for file in files)))
        config = json.loads((folder / ADAPTER_CONFIG).read_text(encoding="utf-8-sig"))
        base = config["base_model_name_or_path"]
        return cls(folder, base, _fingerprint(f"{base} {config['r']} {config['lora_alpha']}", folder / ADAPTER_WEIGHTS))


def _fingerprint(label: str, *paths: Path) -> str:
    digest = hashlib.sha256(label.encode())
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                digest.update(block)
    return digest.hexdigest()[:16]


@dataclass(frozen=True)
class ModelFolder:
    tracker: Adapter | None
    rewriter: Adapter
    language: str
    gate: Adapter | None = None

    @classmethod
    def find(cls, model: str | Path) -> "ModelFolder":
        """The shipped model of this name, or the folder at this path."""
        name = str(model).lower()
        folder = _SHIPPED / name if name in SHIPPED_MODELS else Path(model).expanduser()
        if not (folder / MANIFEST).is_file():
            raise ModelError(
                f"There is no model '{model}'. Write {', '.join(SHIPPED_MODELS)}, "
                f"or the path of a folder that holds {MANIFEST}."
            )
        try:
            manifest = json.loads((folder / MANIFEST).read_text(encoding="utf-8-sig"))
            if manifest["format"] > FORMAT:
                raise ModelError(f"The model '{model}' has format {manifest['format']}. Upgrade rasa-iur to read it.")
            optional = manifest["tracker"], manifest.get("gate")
            tracker, gate = (Adapter.read((folder / path).resolve()) if path else None for path in optional)
            return cls(tracker, Adapter.read((folder / manifest["rewriter"]).resolve()), manifest["language"], gate)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"The model '{model}' is incomplete or corrupt ({error!r}). Copy it again.") from error
