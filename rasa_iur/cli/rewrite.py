"""Rewrite the user turns of dialogues.

Reads JSON Lines, one dialogue a line:

  {"turns": [{"speaker": "user", "text": "where is order 7731"},
             {"speaker": "bot", "text": "It ships tomorrow."},
             {"speaker": "user", "text": "cancel it"}]}

and prints each dialogue again with `rewrite`, `key_phrases`, `confidence`,
`reason` and `ms` on every user turn. Labels in the file are ignored.
It also reads dialogues in YAML, Rasa test stories and exported trackers.
"""

import argparse
import json
from pathlib import Path

from tqdm import tqdm

from rasa_iur.cli.model_arguments import add_model, add_settings, load_rewriter
from rasa_iur.data import read_dialogues
from rasa_iur.replay import replay


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="dialogues, or - for standard input")
    add_model(parser)
    add_settings(parser)


def run(arguments: argparse.Namespace) -> None:
    dialogues = read_dialogues(arguments.file)
    rewriter = load_rewriter(arguments)
    for dialogue in tqdm(dialogues, unit="dialogue", disable=None, delay=2):
        for turn, result, ms in replay(rewriter, dialogue):
            turn.update(
                rewrite=result.rewrite,
                key_phrases=list(result.phrases),
                confidence=round(result.confidence, 4),
                reason=result.reason,
                ms=round(ms, 1),
            )
        print(json.dumps(dialogue, ensure_ascii=False), flush=True)
