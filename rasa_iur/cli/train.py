"""Train a model on labelled dialogues.

  rasa-iur train --data dialogues.yml --out my_model --max-minutes 15

Trains the tracker on the `key_phrases`, if there are any, and then the
rewriter on the `rewrite` labels. Prints the folder to give as `model:` in
config.yml. After an interruption, the same command carries on.
Needs the `train` extra: pip install 'rasa-iur[train]'.
"""

import argparse
import math
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_iur.cli.extras import require_extra
from rasa_iur.core.settings import check_number
from rasa_iur.models.folder import DEFAULT_MODEL

if TYPE_CHECKING:
    from rasa_iur.training.recipe import Recipe


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", metavar="FILE", nargs="+", action="extend", default=[], help="dialogues, besides the recipe's")
    add("--out", metavar="DIR", type=Path, required=True, help="the model folder to write")
    add("--max-minutes", metavar="N", type=float, help="fit the run into about this time")
    add("--recipe", metavar="FILE", type=Path, help="data and hyper-parameters, in YAML")
    add("--public", metavar="DIR", type=Path, help="the folder of the public sets that the recipe names")
    add("--validation-data", metavar="FILE", type=Path, help="choose checkpoints on these, not on a part of the data")
    add("--device", choices=("auto", "cpu", "cuda"), default="auto", help="(default: a GPU if there is one)")
    add("--bases", metavar="DIR", help="take the T5 bases from this folder, not from the hub")
    add = parser.add_argument_group("settings that override the recipe").add_argument
    add(
        "--from",
        dest="start",
        metavar="MODEL",
        help=f"small, base, large, a model folder, or a T5's hub name or folder (default: {DEFAULT_MODEL})",
    )
    add("--tracker-from", metavar="MODEL", help="another start for the tracker alone")
    add("--method", choices=("lora", "full"), help="train an adapter or every weight (default: lora)")
    add("--epochs", metavar="N", type=float, help="the most passes over the data")
    add("--learning-rate", metavar="N", type=float, help="AdamW's peak rate")
    add("--language", metavar="CODE", help="the dialogues' language (default: en)")
    add("--seed", metavar="N", type=int, help="(default: 1)")


def run(arguments: argparse.Namespace) -> None:
    require_extra("train", "torch")
    if arguments.max_minutes is not None:
        check_number("--max-minutes", arguments.max_minutes, 0, 1_000_000)
    from rasa_iur.training.corpus import load_corpus
    from rasa_iur.training.process import tune_process

    recipe = _recipe(arguments)
    entries = load_corpus(recipe, arguments.public, arguments.validation_data)
    tune_process()

    from rasa_iur.training.hardware import Hardware
    from rasa_iur.training.run import Run

    seconds = math.inf if arguments.max_minutes is None else 60 * arguments.max_minutes
    for folder in Run(recipe, entries, arguments.out, Hardware.choose(arguments.device), arguments.bases).train(
        seconds
    ):
        print(folder)


def _recipe(arguments: argparse.Namespace) -> "Recipe":
    from rasa_iur.training.recipe import Recipe, Source, read_recipe

    def given(*names: str) -> dict[str, Any]:
        return {name: value for name in names if (value := getattr(arguments, name)) is not None}

    recipe = read_recipe(arguments.recipe) if arguments.recipe else Recipe()
    recipe = recipe.with_stages(**given("start", "method", "epochs", "learning_rate"))
    tracker = replace(recipe.tracker, start=arguments.tracker_from or recipe.tracker.start)
    data = (*recipe.data, *map(Source, arguments.data))
    return replace(recipe, data=data, tracker=tracker, **given("language", "seed"))
