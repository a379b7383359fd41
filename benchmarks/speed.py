"""Time the product, plain CTranslate2 serving and the paper's set-up on the same messages, in one run."""

import argparse
import copy
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rasa_iur.data import read_dialogues

Dialogue = dict[str, Any]
PERIOD = 50
# The last two hold the same messages, because the long conversation repeats.
HISTORY_LENGTHS = {"2": range(1, 6), "10": range(8, 16), "50": range(50, 100), "500": range(500, 550)}


class Run(NamedTuple):
    ms: dict[tuple[int, int], float]  # by dialogue and turn
    peak_mb: float
    start_s: float


def execute(command: Callable[[str], list[str]], dialogues: list[Dialogue]) -> tuple[list[Dialogue], float, float]:
    """A system's output, peak memory and wall time."""
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as source, tempfile.TemporaryFile() as output:
        source.writelines(json.dumps(dialogue) + "\n" for dialogue in dialogues)
        source.flush()
        start = time.perf_counter()
        process = subprocess.Popen(command(source.name), stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"{command('FILE')} failed")
        output.seek(0)
        return [json.loads(line) for line in output], usage.ru_maxrss / 1024, seconds


def measure(command: Callable[[str], list[str]], dialogues: list[Dialogue]) -> Run:
    execute(command, [])  # fills the system's cache
    start_s = execute(command, [])[2]
    outputs, peak_mb, _ = execute(command, dialogues)
    ms = {
        (d, t): turn["ms"] for d, out in enumerate(outputs) for t, turn in enumerate(out["turns"]) if t and "ms" in turn
    }
    return Run(ms, peak_mb, start_s)


def long_conversation(data: Path) -> Dialogue:
    turns = next(d["turns"] for d in read_dialogues(next(data.glob("long-dev.jsonl*"))) if len(d["turns"]) >= PERIOD)
    return {"turns": [copy.deepcopy(turn) for _ in range(11) for turn in turns[:PERIOD]]}


def mark_for_paper(short: list[Dialogue], long: Dialogue, dialogues: int) -> None:
    """The paper's set-up takes seconds a message, so it gets a part of them."""
    chosen = [turn for dialogue in short[:dialogues] for turn in dialogue["turns"][1:]]
    chosen += [long["turns"][index] for indices in HISTORY_LENGTHS.values() for index in indices[:4]]
    for turn in chosen:
        turn["paper"] = turn["speaker"] == "user"


def summary(values: list[float]) -> str:
    return f"{np.mean(values):.0f} / {np.median(values):.0f} / {np.percentile(values, 95):.0f}" if values else ""


def report(runs: dict[str, Run], short: list[Dialogue]) -> None:
    def is_follow_up(dialogue: int, turn: int) -> bool:
        labelled = short[dialogue]["turns"][turn]
        return bool(labelled["rewrite"] != labelled["text"])

    print("| System | Messages | All | Complete | Follow-ups | Peak MB | Start s |\n" + "|---" * 7 + "|")
    for name, run in runs.items():
        ms = {key: value for key, value in run.ms.items() if key[0] < len(short)}
        kinds = [[value for key, value in ms.items() if is_follow_up(*key) is kind] for kind in (False, True)]
        cells = " | ".join(map(summary, [list(ms.values()), *kinds]))
        print(f"| {name} | {len(ms)} | {cells} | {run.peak_mb:.0f} | {run.start_s:.1f} |")
    print(f"\n| System | {' | '.join(f'{length} turns' for length in HISTORY_LENGTHS)} |\n" + "|---" * 5 + "|")
    for name, run in runs.items():
        groups = [
            [run.ms[key] for t in turns if (key := (len(short), t)) in run.ms] for turns in HISTORY_LENGTHS.values()
        ]
        if any(groups):
            print(f"| {name} | {' | '.join(map(summary, groups))} |")
    print("\n| Product | Against | Times as fast, on the messages that both ran |\n" + "|---" * 3 + "|")
    pairs = [(size, f"CTranslate2 {size}") for size in ("small", "base", "large")]
    for size, rival in [*pairs, ("large", "CTranslate2 base"), ("base", "paper"), ("large", "paper")]:
        if (ours := runs.get(f"rasa-iur {size}")) and (theirs := runs.get(rival)):
            shared = [key for key in theirs.ms if key[0] < len(short)]
            print(f"| {size} | {rival} | {sum(theirs.ms[k] for k in shared) / sum(ours.ms[k] for k in shared):.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds dev.jsonl and long-dev.jsonl")
    parser.add_argument("--reference", help="a script that serves the same adapters on CTranslate2: FILE SIZE")
    parser.add_argument("--reference-python", default=sys.executable, help="the Python that runs it")
    parser.add_argument("--sizes", nargs="+", default=["small", "base", "large"])
    parser.add_argument("--every", type=int, default=10, help="take every Nth dev dialogue")
    parser.add_argument("--paper-dialogues", type=int, default=12, help="how many of those the paper's set-up gets")
    arguments = parser.parse_args()

    short = read_dialogues(next(arguments.data.glob("dev.jsonl*")))[:: arguments.every]
    long = long_conversation(arguments.data)
    mark_for_paper(short, long, arguments.paper_dialogues)
    runs = {}
    for size in arguments.sizes:
        product = [sys.executable, "-m", "rasa_iur", "rewrite", "--model", size]
        runs[f"rasa-iur {size}"] = measure(lambda file, start=product: [*start, file], [*short, long])
        if arguments.reference:
            dialogues = [*short, long] if size == "base" else short  # it would take minutes with large
            reference = [arguments.reference_python, arguments.reference]
            runs[f"CTranslate2 {size}"] = measure(lambda file, start=reference, s=size: [*start, file, s], dialogues)
    if arguments.paper_dialogues:
        script = str(Path(__file__).with_name("paper_setup.py"))
        runs["paper"] = measure(lambda file: [sys.executable, script, file], [*short, long])
    print("Times are ms a message: mean / p50 / p95.\n")
    report(runs, short)


if __name__ == "__main__":
    main()
