"""Train a model on labelled dialogues.

  rasa-iur train --data dialogues.yml --out my_model --max-minutes 15
  rasa-iur train --data chinese.jsonl --out my_model --method edit-matrix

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

_ADDITIONS = {
    "wd": "word detection (default: on)",
    "clicc": "the contrastive loss on intents (default: on with a GPU)",
    "pcl": "two dropout passes that must agree (default: on with a GPU)",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--data", metavar="FILE", nargs="+", action="extend", default=[], help="dialogues, besides the recipe's")
    add("--out", metavar="DIR", type=Path, required=True, help="the model folder to write")
    add("--max-minutes", metavar="N", type=float, help="fit the run into about this time")
    add("--recipe", metavar="FILE", type=Path, help="data and hyper-parameters, in YAML")
    add("--public", metavar="DIR", type=Path, help="the folder of the public sets that the recipe names")
    add("--validation-data", metavar="FILE", type=Path, help="choose checkpoints on these, not on a part of the data")
    add("--device", choices=("auto", "cpu", "cuda"), default="auto", help="(default: a GPU if there is one)")
    add("--bases", metavar="DIR", help="take the pretrained bases from this folder, not from the hub")
    add = parser.add_argument_group("settings that override the recipe").add_argument
    add(
        "--from",
        dest="start",
        metavar="MODEL",
        help=f"small, base, large, a model folder, or a T5's hub name or folder (default: {DEFAULT_MODEL}); "
        "for an edit matrix, a model folder, a BERT, or none (default: the language's BERT)",
    )
    add("--tracker-from", metavar="MODEL", help="another start for the tracker alone, or none")
    add(
        "--method",
        choices=("lora", "full", "edit-matrix"),
        help="a T5 adapter, every weight of a T5, or a one-pass edit matrix (default: lora)",
    )
    add("--epochs", metavar="N", type=float, help="the most passes over the data")
    add("--learning-rate", metavar="N", type=float, help="AdamW's peak rate")
    add("--language", metavar="CODE", help="the dialogues' language (default: zh or en, by their script)")
    add("--seed", metavar="N", type=int, help="(default: 1)")
    add = parser.add_argument_group("settings of the edit matrix").add_argument
    add("--layers", metavar="N", type=int, help="how many of BERT's layers to keep (default: 4, or 12 with a GPU)")
    for name, meaning in _ADDITIONS.items():
        add(f"--{name}", action=argparse.BooleanOptionalAction, help=meaning)
    add("--negatives", choices=("deletion", "original", "span"), help="CLICC's hard negatives (default: deletion)")


def run(arguments: argparse.Namespace) -> None:
    require_extra("train", "torch")
    if arguments.max_minutes is not None:
        check_number("--max-minutes", arguments.max_minutes, 0, 1_000_000)
    from rasa_iur.training.process import tune_process

    tune_process()

    from rasa_iur.training.corpus import load_corpus
    from rasa_iur.training.hardware import Hardware
    from rasa_iur.training.run import Run

    hardware = Hardware.choose(arguments.device)
    recipe = _recipe(arguments, on_gpu=hardware.device.type == "cuda")
    entries = load_corpus(recipe, arguments.public, arguments.validation_data)
    seconds = math.inf if arguments.max_minutes is None else 60 * arguments.max_minutes
    for folder in Run(recipe, entries, arguments.out, hardware, arguments.bases).train(seconds):
        print(folder)


def _recipe(arguments: argparse.Namespace, on_gpu: bool) -> "Recipe":
    from rasa_iur.training.recipe import Source, read_recipe

    def given(*names: str) -> dict[str, Any]:
        return {name: value for name in names if (value := getattr(arguments, name)) is not None}

    overrides = given("start", "method", "epochs", "learning_rate", "layers", "negatives", *_ADDITIONS)
    recipe = read_recipe(arguments.recipe, overrides, on_gpu)
    tracker = replace(recipe.tracker, start=arguments.tracker_from or recipe.tracker.start)
    data = (*recipe.data, *map(Source, arguments.data))
    return replace(recipe, data=data, tracker=tracker, **given("language", "seed"))
