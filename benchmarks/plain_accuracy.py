"""Does the fast runtime cost accuracy? Run the same pipeline on it and on plain CTranslate2, and compare.

    python benchmarks/plain_accuracy.py data/dev.jsonl.gz --reference run.py --size base --out FOLDER

It writes both outputs, for `rasa-iur evaluate --predictions`. The plain models have the whole vocabulary and no drafts.
"""

import argparse
import copy
import importlib
import json
import math
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from rasa_iur import Rewriter
from rasa_iur.core.model import Answer, Request
from rasa_iur.core.words import UNKNOWN, fold
from rasa_iur.data import read_dialogues
from rasa_iur.replay import replay


class PlainModel:
    """`reference` is a module with `load(name)`, which gives a CTranslate2 translator, and its `PIECES`."""

    def __init__(self, reference: Any, name: str) -> None:
        self._translator, self._pieces = reference.load(name), reference.PIECES

    def can_write(self, word: str) -> bool:
        return self._pieces.unk_id() not in self._pieces.encode(fold(word))

    def answer(self, request: Request) -> Answer:
        source = [[*self._pieces.id_to_piece(self._pieces.encode(request.prompt)[-511:]), "</s>"]]
        empty, may_end = 0.0, request.empty_threshold is None
        if request.empty_threshold is not None:
            empty = math.exp(self._translator.score_batch(source, [[]])[0].log_probs[0])
            if empty >= request.empty_threshold:
                return Answer("", empty, empty)
        options = {"beam_size": 1, "min_decoding_length": int(not may_end), "max_decoding_length": 128}
        (result,) = self._translator.translate_batch(source, **options, return_scores=True, length_penalty=0)
        text = self._pieces.decode(self._pieces.piece_to_id(result.hypotheses[0])).replace(" ⁇ ", UNKNOWN)
        # With the end token barred at the first step, the score is conditional on not keeping.
        return Answer(" ".join(text.split()), math.exp(result.scores[0]) * (1 - empty), empty)


def write(rewriter: Rewriter, dialogues: list[dict[str, Any]], path: Path) -> None:
    with path.open("w", encoding="utf-8") as file:
        for dialogue in copy.deepcopy(dialogues):
            for turn, result, _ in replay(rewriter, dialogue):
                turn["rewrite"] = result.rewrite
            print(json.dumps(dialogue), file=file)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--reference", type=Path, required=True, help="the script that serves on CTranslate2")
    parser.add_argument("--size", default="base")
    parser.add_argument("--out", type=Path, required=True)
    arguments = parser.parse_args()
    sys.path.insert(0, str(arguments.reference.parent))
    reference = importlib.import_module(arguments.reference.stem)
    dialogues, rewriter = read_dialogues(arguments.file), Rewriter(arguments.size)
    write(rewriter, dialogues, arguments.out / "fast.jsonl")
    models = PlainModel(reference, "tracker-small"), PlainModel(reference, f"rewriter-{arguments.size}")
    rewriter.pipeline = replace(rewriter.pipeline, tracker=models[0], rewriter=models[1])
    write(rewriter, dialogues, arguments.out / "plain.jsonl")


if __name__ == "__main__":
    main()
