"""What the first component tells the last about one message."""

from dataclasses import dataclass

from rasa_iur.adapter.forms import OpenQuestion
from rasa_iur.adapter.options import Options
from rasa_iur.core.result import Result

HANDOVER_KEY = "rasa_iur_handover"


@dataclass(frozen=True)
class Handover:
    """It rides on the typed message. If there is a rewrite, that follows as the next message in the list."""

    result: Result
    options: Options
    question: OpenQuestion | None = None
    in_shell: bool = False
