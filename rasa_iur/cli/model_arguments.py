"""The options that choose a model and its settings, shared by the subcommands."""

import argparse
from dataclasses import fields
from typing import TYPE_CHECKING

from rasa_iur.core.settings import WINDOW_RULES, Settings
from rasa_iur.models.folder import DEFAULT_MODEL

if TYPE_CHECKING:
    from rasa_iur.rewriter import Rewriter

_SETTINGS_HELP = {
    "gamma": "earlier turns that the tracker reads",
    "delta": "similarity at which a turn mentions a phrase",
    "beams": "beam width",
    "keep_threshold": "rewrite only if the probability of keeping is below this",
    "min_confidence": "drop rewrites that are less probable than this",
    "window": f"which turns the rewriter reads: {', '.join(WINDOW_RULES)}",
}


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", default=DEFAULT_MODEL, help="small, base, large or a model folder (default: %(default)s)"
    )
    parser.add_argument("--bases", metavar="DIR", help="take the Flan-T5 bases from this folder, not from the hub")


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings, as in config.yml")
    for setting in fields(Settings):
        group.add_argument(
            f"--{setting.name.replace('_', '-')}",
            type=type(setting.default),
            default=setting.default,
            metavar="RULE" if setting.name == "window" else "N",
            help=f"{_SETTINGS_HELP[setting.name]} (default: %(default)s)",
        )


def load_rewriter(arguments: argparse.Namespace, threads: int | None = None) -> "Rewriter":
    from rasa_iur.rewriter import Rewriter

    settings = Settings(**{setting.name: getattr(arguments, setting.name) for setting in fields(Settings)})
    return Rewriter(arguments.model, settings, bases=arguments.bases, threads=threads)
