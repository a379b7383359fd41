"""A recipe: the data and the stages of one training run, and how it is read from YAML."""

from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

import yaml

from rasa_iur.core.settings import check_number
from rasa_iur.errors import SettingsError
from rasa_iur.training.stages import EDIT_MATRIX, MANY, NO_MODEL, EditMatrixStage, RewriterStage, Stage, TrackerStage

# What an edit matrix can afford on a GPU: the whole of BERT, and the whole of the paper.
_ON_GPU: dict[str, Any] = {
    "layers": 12,
    "channels": 128,
    "clicc": True,
    "pcl": True,
    "epochs": 20,
    "learning_rate": 1e-3,
    "bert_learning_rate": 3e-5,
}


@dataclass(frozen=True)
class Source:
    """One body of dialogues, of which each epoch reads a fresh `share`."""

    file: str | None = None
    public: str | None = None  # a file in the folder that --public names
    drills: int | None = None  # how many to generate
    share: float = 1.0

    def __post_init__(self) -> None:
        if [self.file, self.public, self.drills].count(None) != 2:
            raise SettingsError("Each entry of `data` takes one of `file`, `public` and `drills`.")
        check_number("share", self.share, 0, 1)
        if self.drills is not None:
            check_number("drills", self.drills, 1, MANY, whole=True)


@dataclass(frozen=True)
class Recipe:
    """The defaults adapt the default model to about a hundred dialogues of one bot."""

    data: tuple[Source, ...] = ()
    language: str | None = None  # by the script of the data
    seed: int = 1
    validation: float = 0.1
    tracker: TrackerStage = field(default_factory=TrackerStage)
    rewriter: RewriterStage = field(default_factory=RewriterStage)
    sizes: dict[str, RewriterStage] = field(default_factory=dict)

    def __post_init__(self) -> None:
        check_number("seed", self.seed, 0, 2**32, whole=True)
        check_number("validation", self.validation, 0, 1)
        if not isinstance(self.language, str | None):
            raise SettingsError(f"`language` is {self.language!r}. Write a code in quotes, such as 'en' or 'no'.")

    @property
    def rewriters(self) -> dict[str, RewriterStage]:
        """Each rewriter, under the subfolder of the output that it goes to."""
        return self.sizes or {"": self.rewriter}


def read_recipe(path: Path | None, overrides: dict[str, Any] | None = None, on_gpu: bool = False) -> Recipe:
    """The recipe in a file, if any. `overrides` apply to the rewriters, and to the tracker of a T5."""
    if path is None:
        return _recipe({}, Path(), overrides or {}, on_gpu)
    try:
        return _recipe(yaml.safe_load(path.read_bytes()) or {}, path.parent, overrides or {}, on_gpu)
    except (OSError, yaml.YAMLError, SettingsError) as error:
        raise SettingsError(f"The recipe {path}: {getattr(error, 'strerror', None) or error}") from error


def _recipe(content: object, folder: Path, overrides: dict[str, Any], on_gpu: bool) -> Recipe:
    top = _checked(Recipe, content)
    shared, sizes = _of_kind(dict, "rewriter", top), _of_kind(dict, "sizes", top)
    rewriter = _rewriter(shared | overrides, on_gpu)
    # The edit matrix is chosen for speed or for another language, and the shipped tracker would undo either.
    alone = isinstance(rewriter, EditMatrixStage)
    tracker = _checked(TrackerStage, top.get("tracker", {}))
    sources = [Source(**_checked(Source, entry)) for entry in _of_kind(list, "data", top)]
    sections: dict[str, Any] = {
        "data": tuple(replace(one, file=str(folder / one.file)) if one.file else one for one in sources),
        "tracker": TrackerStage(**{"start": NO_MODEL} | tracker if alone else tracker | overrides),
        "rewriter": rewriter,
        "sizes": {str(name): _rewriter(shared | _of_kind(dict, name, sizes) | overrides, on_gpu) for name in sizes},
    }
    return Recipe(**top | sections)


def _rewriter(section: dict[str, Any], on_gpu: bool) -> RewriterStage:
    if section.get("method") == EDIT_MATRIX:
        return EditMatrixStage(**(_ON_GPU if on_gpu else {}) | _checked(EditMatrixStage, section))
    if foreign := [name for name in section if name in _names(EditMatrixStage) and name not in _names(RewriterStage)]:
        raise SettingsError(f"`{foreign[0]}` is a setting of the edit matrix. Add --method {EDIT_MATRIX}.")
    return RewriterStage(**_checked(RewriterStage, section))


def _of_kind(kind: type, name: str, section: dict[str, Any]) -> Any:
    if not isinstance(value := section.get(name, kind()), kind):
        raise SettingsError(f"`{name}` is {value!r}. Write a {'list' if kind is list else 'mapping'}.")
    return value


def _names(kind: type[Source | Stage | Recipe]) -> list[str]:
    return [setting.name for setting in fields(kind)]


def _checked(kind: type[Source | Stage | Recipe], section: object) -> dict[str, Any]:
    known = _names(kind)
    if not isinstance(section, dict):
        raise SettingsError(f"{section!r} is not a mapping. Its keys may be: {', '.join(known)}.")
    if unknown := [name for name in section if name not in known]:
        raise SettingsError(f"`{unknown[0]}` is unknown here. Write one of: {', '.join(known)}.")
    return {name: _typed(name, value) for name, value in section.items()}


def _typed(name: str, value: object) -> object:
    if name in ("file", "public", "start"):
        return str(value)
    # YAML 1.1 reads 2e-5, without a full stop, as text.
    if name.endswith("learning_rate") and isinstance(value, str):
        return yaml.safe_load(value.replace("e", ".e", 1))
    return value
