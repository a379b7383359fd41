"""Name the extra that a subcommand needs, before an import fails."""

from importlib.util import find_spec

from rasa_iur.errors import RasaIurError


def require_extra(extra: str, *modules: str) -> None:
    if missing := [module for module in modules if not find_spec(module)]:
        raise RasaIurError(f"This command needs {', '.join(missing)}. Install the extra: rasa-iur[{extra}].")
