"""Time the example bot through each interface, with and without the plugin: `python -m benchmarks.interfaces`."""

import argparse
import contextlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import yaml

from rasa_iur import Rewriter
from rasa_iur.data import read_dialogues
from rasa_iur.replay import replay
from tests.support.bots import FIRST, LAST, ROOT, Project
from tests.support.servers import rasa_server, redis_server


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def over_rest(model: str, conversations: list[list[str]], workers: int, folder: Path) -> dict[str, float]:
    """As many clients as workers, each waiting for its reply."""
    with contextlib.ExitStack() as stack:
        store = {"type": "redis", "url": "127.0.0.1", "port": stack.enter_context(redis_server())}
        (endpoints := folder / "endpoints.yml").write_text(
            yaml.safe_dump({"tracker_store": {**store, "db": 0}, "lock_store": {**store, "db": 1}})
        )
        server = stack.enter_context(rasa_server(model, "--endpoints", str(endpoints), SANIC_WORKERS=str(workers)))
        start_s = seconds(server.wait)
        pool = stack.enter_context(ThreadPoolExecutor(workers))
        list(pool.map(server.say, map(str, range(20)), ["hello"] * 20))  # until every worker has started

        def converse(number: int) -> list[float]:
            return [seconds(lambda text=text: server.say(f"u{number}", text)) for text in conversations[number]]

        start = time.perf_counter()
        times = np.concatenate(list(pool.map(converse, range(len(conversations)))))
        figures = {
            f"REST, {workers} worker{'s' * (workers > 1)}: ms a message": 1000 * times.mean(),
            f"REST, {workers} worker{'s' * (workers > 1)}: messages a second": len(times)
            / (time.perf_counter() - start),
        }
        if workers == 1:
            figures["Server start, s"] = start_s
            figures["Worker memory, MB"] = psutil.Process(server.process.pid).memory_info().rss / 2**20
        return figures


def through_rasa(project: Project, conversations: list[list[str]]) -> dict[str, float]:
    project.save()
    figures = {"`rasa train --force`, s": seconds(lambda: project.rasa("train", "--force").check_returncode())}
    figures["`rasa test core --e2e`, s"] = seconds(
        lambda: project.rasa("test", "core", "--e2e", "--stories", "tests", "--no-plot").check_returncode()
    )
    model = str(next(project.folder.glob("models/*.tar.gz")))
    for workers in (1, 2):
        figures |= over_rest(model, conversations, workers, project.folder)
    return figures


def without_rasa(model: str, file: Path) -> dict[str, float]:
    dialogues = read_dialogues(file)
    loaded = []
    start_s = seconds(lambda: loaded.append(Rewriter(model)))
    times = [step.ms for dialogue in dialogues for step in replay(loaded[0], dialogue)]
    command = [sys.executable, "-m", "rasa_iur", "rewrite", "--model", model, str(file)]
    command_s = seconds(lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL))
    return {
        "Python API: load, s": start_s,
        "Python API: ms a message": float(np.mean(times)),
        "`rasa-iur rewrite`: ms a message, start-up included": 1000 * command_s / len(times),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", default=["base", "large"])
    models = parser.parse_args().models
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    stories = read_dialogues(ROOT / "example_bot/tests/test_long_visit.yml")
    visit = [turn["text"] for turn in stories[0]["turns"] if turn["speaker"] == "user"]
    columns = {}
    with tempfile.TemporaryDirectory() as scratch:
        (file := Path(scratch) / "visit.jsonl").write_text(f"{json.dumps(stories[0])}\n" * 2)
        columns["No plugin"] = through_rasa(Project(Path(scratch) / "none").without(FIRST, LAST), [visit] * 2)
        for model in models:
            project = Project(Path(scratch) / model, model=model)
            columns[model] = without_rasa(model, file) | through_rasa(project, [visit] * 2)
    print(f"| | {' | '.join(columns)} |\n" + "|---" * (len(columns) + 1) + "|")
    for row in columns[models[0]]:
        print(f"| {row} | {' | '.join(f'{column[row]:.1f}' if row in column else '' for column in columns.values())} |")


if __name__ == "__main__":
    main()
