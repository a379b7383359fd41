"""A rewriter, and its tracker if it has one, that are ready to load."""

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

    @classmethod
    def of(cls, folder: ModelFolder) -> "ModelIdentity":
        return cls(folder.tracker.fingerprint if folder.tracker else None, folder.rewriter.fingerprint, folder.language)


@dataclass(frozen=True)
class ConvertedModel:
    identity: ModelIdentity
    tracker: Path | None
    rewriter: Path

    @classmethod
    def prepare(cls, model: str | Path, bases: str | Path | None = None) -> "ConvertedModel":
        """Download and convert whatever the cache lacks."""
        folder = ModelFolder.find(model)
        tracker = ensure_converted(folder.tracker, bases) if folder.tracker else None
        return cls(ModelIdentity.of(folder), tracker, ensure_converted(folder.rewriter, bases))

    @classmethod
    def from_cache(cls, identity: ModelIdentity) -> "ConvertedModel | None":
        tracker, rewriter = cached(identity.tracker) if identity.tracker else None, cached(identity.rewriter)
        return cls(identity, tracker, rewriter) if rewriter and (tracker or not identity.tracker) else None
