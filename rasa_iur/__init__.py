"""Rewrite follow-up messages so that they stand alone, in a Rasa bot or from Python."""

from importlib import import_module
from typing import TYPE_CHECKING

from rasa_iur.core.edits import Edit
from rasa_iur.core.result import Reason, Result
from rasa_iur.core.settings import Settings
from rasa_iur.core.turns import Turn
from rasa_iur.errors import RasaIurError

if TYPE_CHECKING:
    from rasa_iur.adapter.finisher import RewriteFinisher as RewriteFinisher
    from rasa_iur.adapter.rewriter import UtteranceRewriter as UtteranceRewriter
    from rasa_iur.rewriter import Rewriter

__all__ = ["Edit", "RasaIurError", "Reason", "Result", "Rewriter", "Settings", "Turn"]

# Loaded on first use: Rasa is optional, and `rasa-iur --help` needs no runtime.
_LAZY = {
    "Rewriter": "rasa_iur.rewriter",
    "UtteranceRewriter": "rasa_iur.adapter.rewriter",
    "RewriteFinisher": "rasa_iur.adapter.finisher",
}


def __getattr__(name: str) -> object:
    if name not in _LAZY:
        raise AttributeError(f"rasa_iur has no {name!r}. Its components are UtteranceRewriter and RewriteFinisher.")
    return getattr(import_module(_LAZY[name]), name)
