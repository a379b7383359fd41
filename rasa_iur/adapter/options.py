"""The component's settings in `config.yml`."""

import os
from dataclasses import asdict, dataclass, field, fields
from difflib import get_close_matches
from typing import Any

from rasa_iur.core.settings import Settings, check_choice, check_number
from rasa_iur.errors import SettingsError
from rasa_iur.models.folder import DEFAULT_MODEL

MODE_VARIABLE = "RASA_IUR_MODE"
MODES = ("on", "shadow", "off")
DEFAULT_SLOT = "key_phrases"


@dataclass(frozen=True)
class Options:
    model: str = DEFAULT_MODEL
    bases: str | None = None
    slot: str = DEFAULT_SLOT
    mode: str = "on"
    protected_intents: list[str] = field(default_factory=list)
    secret_slots: list[str] = field(default_factory=list)
    time_budget_ms: int = 2000
    threads: int | None = None
    show_in_shell: bool = True
    settings: Settings = field(default_factory=Settings)

    def __post_init__(self) -> None:
        check_choice("mode", self.mode, MODES)
        check_number("time_budget_ms", self.time_budget_ms, 1, 600_000)
        if self.threads is not None:
            check_number("threads", self.threads, 1, 64, whole=True)
        _check("model", self.model, str, "small, base, large or the path of a model folder")
        _check("bases", self.bases or "", str, "the path of a folder")
        _check("slot", self.slot, str, "the name of a slot")
        _check("show_in_shell", self.show_in_shell, bool, "true or false")
        for name in ("protected_intents", "secret_slots"):
            _check(name, getattr(self, name), list, "a list of names, such as [first, second]")

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        flat = asdict(cls())
        method: dict[str, Any] = flat.pop("settings")
        return method | flat

    @classmethod
    def read(cls, config: dict[str, Any]) -> "Options":
        known = list(cls.defaults())
        for name in config:
            if name not in known:
                close = get_close_matches(str(name).lower(), known, n=1)
                advice = f"Write `{close[0]}`." if close else f"Its settings are: {', '.join(sorted(known))}."
                raise SettingsError(f"rasa_iur.UtteranceRewriter has no setting `{name}`. {advice}")
        values: dict[str, Any] = {
            name: _word(value) if name in ("mode", "window") else value for name, value in config.items()
        }
        method = {setting.name: values.pop(setting.name) for setting in fields(Settings) if setting.name in values}
        return cls(**values, settings=Settings(**method))


def mode_override() -> dict[str, str]:
    """The mode that the environment sets, if any, to lay over the component's settings."""
    mode = os.environ.get(MODE_VARIABLE, "").strip()
    return {"mode": mode} if mode else {}


def _word(value: object) -> str:
    """YAML 1.1 reads a bare `on` or `off` as a boolean."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value).lower()


def _check(name: str, value: object, kind: type, advice: str) -> None:
    if not isinstance(value, kind):
        raise SettingsError(f"`{name}` is {value!r}. Write {advice}.")
