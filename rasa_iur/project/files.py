"""Find a project's config and domain."""

import shlex
from dataclasses import dataclass
from pathlib import Path

from rasa_iur.errors import SettingsError

_CONFIGS = ("config.yml", "config.yaml")
_DOMAINS = ("domain.yml", "domain.yaml", "domain")


@dataclass(frozen=True)
class ProjectFiles:
    config: Path | None
    domain: Path | None  # a file or a folder

    @classmethod
    def find(cls, config: Path | None = None, domain: Path | None = None) -> "ProjectFiles":
        """The given paths, or the usual ones in the current folder."""
        for option, path in (("--config", config), ("--domain", domain)):
            if path and not path.exists():
                raise SettingsError(f"{option} names {path}, which does not exist.")
        return cls(config or _here(_CONFIGS), domain or _here(_DOMAINS))

    @property
    def train_command(self) -> str:
        """`rasa train` looks only for config.yml, domain.yml and data/, so it must be told of anything else."""
        words = ["rasa", "train"]
        for option, path, usual in (("--config", self.config, _CONFIGS[0]), ("--domain", self.domain, _DOMAINS[0])):
            if path and path != Path(usual):
                words += [option, str(path)]
        if not Path("data").is_dir():
            data = _here(("nlu.yml", "nlu.yaml")), _here(("stories.yml", "stories.yaml")), _here(("rules.yml",))
            words += ["--data", *(str(path) for path in data if path)] if any(data) else []
        return shlex.join(words)


def _here(names: tuple[str, ...]) -> Path | None:
    present = {path.name.lower(): path for path in sorted(Path().iterdir())}
    return next((present[name] for name in names if name in present), None)
