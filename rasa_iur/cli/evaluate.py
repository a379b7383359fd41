"""Score rewrites against labelled dialogues.

Replays the dialogues through the pipeline that a bot runs, with its own
rewrites as history, and prints how many follow-ups it gets right, wrong or
misses, how many complete messages it changes, the papers' scores and the
tracker's. A user turn without a `rewrite` label is only history.

  rasa-iur evaluate dev.jsonl
  rasa-iur evaluate dev.jsonl --ablations
  rasa-iur evaluate dev.jsonl --predictions output.jsonl --json
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_iur.cli.extras import require_extra
from rasa_iur.cli.model_arguments import add_model, add_settings, load_rewriter
from rasa_iur.core.settings import Settings
from rasa_iur.errors import DataError, SettingsError

if TYPE_CHECKING:
    from rasa_iur.data import Dialogue
    from rasa_iur.evaluation.rows import Prediction

_RAW_KEEP_THRESHOLD = 0.5
_PARTS = ("without_ct", "without_dci", "gold_phrases")
_EXCLUDED = {"predictions": ("raw", *_PARTS), "copy": ("raw", *_PARTS), "ablations": ("save", *_PARTS)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", metavar="GOLD", type=Path, nargs="+", help="labelled dialogues; several are one set")
    parser.add_argument("--json", action="store_true", help="print one JSON object, with scores in percent")
    parser.add_argument("--save", metavar="FILE", type=Path, help="write the predictions here, as JSON Lines")
    parser.add_argument("--language", choices=("en", "zh"), help="how text is split (default: by the labels' script)")
    add_model(parser)
    parser.add_argument(
        "--raw",
        action="store_true",
        help=f"score the model's own text: no guards, keep threshold {_RAW_KEEP_THRESHOLD}",
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--ablations", action="store_true", help="compare the full method with each ablation")
    source.add_argument("--copy", action="store_true", help="score the baseline that copies each message")
    source.add_argument(
        "--predictions",
        metavar="FILE",
        type=Path,
        help="score any system's output: dialogues, or .txt with a line each",
    )
    parser.add_argument("--field", default="rewrite", help="where a turn has its prediction (default: %(default)s)")
    parts = parser.add_argument_group("single ablations")
    parts.add_argument("--without-ct", action="store_true", help="show the rewriter no key phrases")
    parts.add_argument("--without-dci", action="store_true", help="show the rewriter the latest turns")
    parts.add_argument("--gold-phrases", action="store_true", help="use the labelled key phrases, not the tracker's")
    add_settings(parser)


def run(arguments: argparse.Namespace) -> None:
    _check_options(arguments)
    require_extra("evaluate", "nltk", "rouge", "spacy", "tabulate")
    from rasa_iur.data import read_dialogues
    from rasa_iur.evaluation.predictions import as_json_lines
    from rasa_iur.evaluation.report import report
    from rasa_iur.evaluation.rows import labelled, rows_of
    from rasa_iur.evaluation.tables import ablation_tables, score_table

    gold = [dialogue for path in arguments.gold for dialogue in read_dialogues(path)]
    if not any(labelled(gold)):
        names = ", ".join(map(str, arguments.gold))
        raise DataError(f'{names}: no user turn has a "rewrite" to score against. `rasa-iur label` can add them.')
    predictions = _predictions(arguments, gold)
    if arguments.save:
        arguments.save.write_text(as_json_lines(gold, predictions["full"]), encoding="utf-8")
    rows = {name: rows_of(gold, answers) for name, answers in predictions.items()}
    reports = {name: report(rows[name], arguments.language, None if name == "full" else rows["full"]) for name in rows}
    if arguments.json:
        print(json.dumps(reports if arguments.ablations else reports["full"]))
    else:
        print(ablation_tables(reports) if arguments.ablations else score_table(reports["full"]))


def _check_options(arguments: argparse.Namespace) -> None:
    for option, others in _EXCLUDED.items():
        if getattr(arguments, option) and (given := [other for other in others if getattr(arguments, other)]):
            raise SettingsError(f"--{option} does not go with --{given[0].replace('_', '-')}. Leave one out.")
    if arguments.field != "rewrite" and not arguments.predictions:
        raise SettingsError("--field names a field of the --predictions file. Give that file too.")
    if save := arguments.save:
        if save.resolve() in [path.resolve() for path in arguments.gold]:
            raise SettingsError(f"--save would overwrite the labels in {save}. Name another file.")
        if save.is_dir() or not save.parent.is_dir():
            raise SettingsError(f"Cannot write {save}. Name a file in a folder that exists.")


def _predictions(arguments: argparse.Namespace, gold: Sequence["Dialogue"]) -> dict[str, list["Prediction"]]:
    from rasa_iur.evaluation.predictions import copied, read_predictions
    from rasa_iur.evaluation.rows import labelled, phrases_before
    from rasa_iur.evaluation.running import predict
    from rasa_iur.evaluation.variants import ABLATIONS, Variant
    from rasa_iur.runtime.threads import cores, default_threads

    if arguments.predictions:
        return {"full": read_predictions(arguments.predictions, gold, arguments.field)}
    if arguments.copy:
        return {"full": copied(gold)}
    has_phrases = all(phrases_before(gold[number], index) is not None for number, index in labelled(gold) if index)
    if arguments.gold_phrases and not has_phrases:
        raise DataError('--gold-phrases needs "key_phrases" on the turn before each labelled message.')
    variants = {"full": Variant(not arguments.without_ct, not arguments.without_dci, arguments.gold_phrases)}
    if arguments.ablations:
        variants = {name: variant for name, variant in ABLATIONS.items() if has_phrases or not variant.gold_phrases}
    # By identity, so that a threshold which was typed counts even where it equals the default.
    if arguments.raw and arguments.keep_threshold is Settings.keep_threshold:
        arguments.keep_threshold = _RAW_KEEP_THRESHOLD
    lanes = min(cores(), len(gold))
    return predict(load_rewriter(arguments, default_threads(lanes)).pipeline, gold, variants, arguments.raw, lanes)
