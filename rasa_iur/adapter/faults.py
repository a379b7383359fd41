"""Report a fault in one line that holds none of the user's text."""

import logging
import traceback
from pathlib import Path

logger = logging.getLogger("rasa_iur")


def log_kept(cause: str) -> None:
    logger.error("rasa-iur passed a message on as typed: %s.", cause)


def log_exception(error: Exception) -> None:
    """An exception's own message may quote the conversation, so only its type and place are logged."""
    place = traceback.extract_tb(error.__traceback__)[-1]
    log_kept(f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}")
