"""Prepare this process to use Rasa as the `rasa` command does."""

import logging
import os
import sys
import warnings
from importlib.util import find_spec
from pathlib import Path

from rasa_iur.errors import RasaIurError

INSTALL_RASA = "Install rasa-iur in your bot's environment, or run `pip install 'rasa>=3.6.21,<3.7'` under Python 3.10."


def has_rasa() -> bool:
    return find_spec("rasa") is not None


def quiet_warnings() -> None:
    """Rasa's dependencies fill a screen as they load. A filter will not do, since several put their own first."""

    def show(message: Warning | str, *place: object, **details: object) -> None:
        if "Issue found in" in str(message):  # in one of the user's stories
            print(message, file=sys.stderr)

    if not sys.warnoptions:
        warnings.showwarning = show


def set_up_rasa() -> None:
    """Call this before importing Rasa."""
    if not has_rasa():
        raise RasaIurError(f"This command needs Rasa. {INSTALL_RASA}")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    quiet_warnings()
    # A pipeline may name components that live in the project's folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(1, str(Path.cwd()))

    import structlog

    # By default Rasa's debug lines, which quote every message, go to standard output.
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.ERROR))
