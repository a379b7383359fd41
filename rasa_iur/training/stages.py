"""The hyper-parameters of each kind of model, and their checks."""

from dataclasses import dataclass, field
from typing import ClassVar

from rasa_iur.core.settings import WINDOW_RULES, check_choice, check_number
from rasa_iur.errors import SettingsError
from rasa_iur.models.folder import DEFAULT_MODEL

PROMPT_KINDS = (*WINDOW_RULES, "no_phrases")
EDIT_MATRIX = "edit-matrix"
METHODS = ("lora", "full", EDIT_MATRIX)
NEGATIVES = ("deletion", "original", "span")
NO_MODEL, DEFAULT_BERT = "none", "bert"  # as a stage's `start`
_GATE_USES = ("train", "keep", NO_MODEL)
MANY = 1_000_000


@dataclass(frozen=True)
class Stage:
    """How one model is trained. docs/training.md explains each field."""

    start: str = DEFAULT_MODEL
    method: str = "lora"
    rank: int = 16
    epochs: float = 3
    learning_rate: float = 2e-4
    batch_size: int = 8
    warmup: float = 0.06
    dropout: float = 0.0
    first_token_weight: float = 2.0
    checks: int = 6
    patience: int = 3
    methods: ClassVar[tuple[str, ...]] = ("lora", "full")

    def __post_init__(self) -> None:
        check_choice("method", self.method, self.methods)
        for name in ("rank", "batch_size", "checks", "patience"):
            check_number(name, getattr(self, name), 1, MANY, whole=True)
        for name in ("learning_rate", "warmup", "dropout"):
            check_number(name, getattr(self, name), 0, 1)
        for name in ("epochs", "first_token_weight"):
            check_number(name, getattr(self, name), 0, 1000)


@dataclass(frozen=True)
class TrackerStage(Stage):
    gammas: list[int] = field(default_factory=lambda: [2])
    turn_steps: float = 0.0
    folds: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.gammas, list) or not self.gammas:
            raise SettingsError(f"`gammas` is {self.gammas!r}. Write a list, such as [2, 4, 10].")
        for gamma in self.gammas:
            check_number("gammas", gamma, 0, 20, whole=True)
        check_number("turn_steps", self.turn_steps, 0, 1)
        check_number("folds", self.folds, 1, 10, whole=True)


@dataclass(frozen=True)
class RewriterStage(Stage):
    prompts: dict[str, float] = field(default_factory=lambda: {"fill": 1.0})
    rewritten_history: float = 0.75
    easy_share: float = 0.25
    solved_share: float = 1.0
    complete_share: float = 0.0
    gate: str = "train"
    methods = METHODS

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.prompts, dict) or not any(self.prompts.values()):
            raise SettingsError(f"`prompts` is {self.prompts!r}. Write shares, such as {{fill: 0.8, recent: 0.2}}.")
        for kind, share in self.prompts.items():
            check_choice("prompts", kind, PROMPT_KINDS)
            check_number(kind, share, 0, 1)
        for name in ("rewritten_history", "easy_share", "solved_share"):
            check_number(name, getattr(self, name), 0, 1)
        check_choice("gate", self.gate, _GATE_USES)
        check_number("complete_share", self.complete_share, 0, 0.9)


@dataclass(frozen=True)
class EditMatrixStage(RewriterStage):
    """The defaults suit two CPU cores. docs/edit-matrix.md explains each field."""

    start: str = DEFAULT_BERT
    method: str = EDIT_MATRIX
    epochs: float = 10
    learning_rate: float = 2e-3
    bert_learning_rate: float = 1.5e-4
    batch_size: int = 16
    dropout: float = 0.1
    checks: int = 4
    complete_share: float = 0.3
    layers: int = 4
    units: int = 200
    channels: int = 64
    class_weights: list[float] = field(default_factory=lambda: [0.3, 0.35, 0.35])
    wd: bool = True
    clicc: bool = False
    pcl: bool = False
    wd_weight: float = 0.5
    clicc_weight: float = 0.02
    pcl_weight: float = 1.0
    temperature: float = 0.5
    negatives: str = "deletion"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("negatives", self.negatives, NEGATIVES)
        check_number("layers", self.layers, 0, 48, whole=True)
        for name in ("units", "channels"):
            check_number(name, getattr(self, name), 2, 4096, whole=True)
        for name in ("bert_learning_rate", "wd_weight", "clicc_weight", "pcl_weight"):
            check_number(name, getattr(self, name), 0, 100)
        check_number("temperature", self.temperature, 0.01, 100)
        for name in ("wd", "clicc", "pcl"):
            if not isinstance(getattr(self, name), bool):
                raise SettingsError(f"`{name}` is {getattr(self, name)!r}. Write true or false.")
        if not isinstance(self.class_weights, list) or len(self.class_weights) != 3:
            raise SettingsError(f"`class_weights` is {self.class_weights!r}. Write [none, replace, insert].")
        for weight in self.class_weights:
            check_number("class_weights", weight, 0.001, 100)
