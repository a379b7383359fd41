"""The settings of the method, and their checks."""

from dataclasses import dataclass

from rasa_iur.errors import SettingsError

WINDOW_RULES = ("fill", "cut", "recent")


@dataclass(frozen=True)
class Settings:
    """How messages are tracked and rewritten. The defaults are what measures best.

    Attributes:
        gamma: How many turns before the new ones the tracker reads (the paper's γ, there 10).
        delta: The Levenshtein similarity at which a turn mentions a phrase (the paper's δ).
        beams: The beam width of both models (the paper has 8).
        keep_threshold: A message is rewritten only if the model's probability of keeping it is below this.
        min_confidence: A rewrite to which the model gives a lower probability is dropped.
        window: Which turns the rewriter reads. "fill" takes the near, related and tagged turns, fills up with
            recent ones, and recalls dropped phrases; "cut" takes everything since the oldest tag, as in the paper;
            "recent" ignores the tags.
    """

    gamma: int = 2
    delta: float = 0.8
    beams: int = 1
    keep_threshold: float = 0.05
    min_confidence: float = 0.4
    window: str = "fill"

    def __post_init__(self) -> None:
        check_number("gamma", self.gamma, 0, 20, whole=True)
        check_number("beams", self.beams, 1, 16, whole=True)
        for name in ("delta", "keep_threshold", "min_confidence"):
            check_number(name, getattr(self, name), 0, 1)
        check_choice("window", self.window, WINDOW_RULES)


def check_number(name: str, value: object, low: float, high: float, whole: bool = False) -> None:
    if isinstance(value, bool) or not isinstance(value, int if whole else int | float) or not low <= value <= high:
        kind = "a whole number" if whole else "a number"
        raise SettingsError(f"`{name}` is {value!r}. Write {kind} from {low} to {high}.")


def check_choice(name: str, value: object, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise SettingsError(f"`{name}` is {value!r}. Write one of: {', '.join(choices)}.")
