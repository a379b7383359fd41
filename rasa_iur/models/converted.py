"""A tracker and a rewriter that are ready to load."""

from dataclasses import dataclass
from pathlib import Path

from rasa_iur.models.cache import cached, ensure_converted
from rasa_iur.models.folder import ModelFolder


@dataclass(frozen=True)
class ModelIdentity:
    """Which weights a model has, wherever its folder is."""

    tracker: str
    rewriter: str
    language: str

    @classmethod
    def of(cls, folder: ModelFolder) -> "ModelIdentity":
        return cls(folder.tracker.fingerprint, folder.rewriter.fingerprint, folder.language)


@dataclass(frozen=True)
class ConvertedModel:
    identity: ModelIdentity
    tracker: Path
    rewriter: Path

    @classmethod
    def prepare(cls, model: str | Path, bases: str | Path | None = None) -> "ConvertedModel":
        """Download and convert whatever the cache lacks."""
        folder = ModelFolder.find(model)
        tracker, rewriter = ensure_converted(folder.tracker, bases), ensure_converted(folder.rewriter, bases)
        return cls(ModelIdentity.of(folder), tracker, rewriter)

    @classmethod
    def from_cache(cls, identity: ModelIdentity) -> "ConvertedModel | None":
        tracker, rewriter = cached(identity.tracker), cached(identity.rewriter)
        return cls(identity, tracker, rewriter) if tracker and rewriter else None
