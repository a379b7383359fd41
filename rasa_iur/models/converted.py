"""A rewriter, with its tracker and gate if it has them, that are ready to load."""

from dataclasses import dataclass
from pathlib import Path

from rasa_iur.models.cache import cached, ensure_converted
from rasa_iur.models.folder import ModelFolder


@dataclass(frozen=True)
class ModelIdentity:
    """Which weights a model has, wherever its folder is."""

    tracker: str | None
    rewriter: str
    language: str
    gate: str | None = None

    @classmethod
    def of(cls, folder: ModelFolder) -> "ModelIdentity":
        tracker, gate = (part.fingerprint if part else None for part in (folder.tracker, folder.gate))
        return cls(tracker, folder.rewriter.fingerprint, folder.language, gate)


@dataclass(frozen=True)
class ConvertedModel:
    identity: ModelIdentity
    tracker: Path | None
    rewriter: Path
    gate: Path | None

    @classmethod
    def prepare(cls, model: str | Path, bases: str | Path | None = None) -> "ConvertedModel":
        """Download and convert whatever the cache lacks."""
        folder = ModelFolder.find(model)
        tracker, gate = (ensure_converted(part, bases) if part else None for part in (folder.tracker, folder.gate))
        return cls(ModelIdentity.of(folder), tracker, ensure_converted(folder.rewriter, bases), gate)

    @classmethod
    def from_cache(cls, identity: ModelIdentity) -> "ConvertedModel | None":
        tracker, gate = (cached(part) if part else None for part in (identity.tracker, identity.gate))
        rewriter = cached(identity.rewriter)
        if not rewriter or (identity.tracker and not tracker) or (identity.gate and not gate):
            return None
        return cls(identity, tracker, rewriter, gate)
