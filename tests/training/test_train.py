import json
import shutil
import subprocess
import sys
import time

import pytest
import yaml

from rasa_iur import Rewriter, Turn
from rasa_iur.cli.main import main
from rasa_iur.models.folder import ADAPTER_WEIGHTS, WEIGHTS, ModelFolder
from rasa_iur.training import loop
from tests.support.folders import copy_of_small

QUICK = {"method": "full", "epochs": 2, "learning_rate": 0.005, "batch_size": 3}
SHOP = """
dialogues:
- turns:
  - user: where is order 7731
  - bot: It ships today.
  - user: cancel it
    rewrite: cancel order 7731
"""


@pytest.fixture
def train(tmp_path, chinese_data, tiny_base):
    """Runs the command on a tiny base, with a recipe whose two stages are `QUICK` and the given settings."""
    base = str(tiny_base())

    def run(*options, out="out", recipe=None, **settings):
        stage = {"start": base} | QUICK | settings
        content = {"language": "zh", "validation": 0, "tracker": stage, "rewriter": stage} | (recipe or {})
        (tmp_path / "recipe.yml").write_text(yaml.safe_dump(content))
        arguments = ["--recipe", tmp_path / "recipe.yml", "--data", chinese_data, "--out", tmp_path / out, *options]
        return main(["train", *map(str, arguments)])

    return run


def report(folder):
    return json.loads((folder / "rewriter/training.json").read_text())


def test_a_chinese_model_is_trained_from_a_bare_base_moved_and_served(train, tmp_path, capsys):
    assert train(epochs=60) == 0
    assert capsys.readouterr().out == f"{tmp_path / 'out'}\n"
    moved = shutil.move(tmp_path / "out", tmp_path / "moved")
    rewriter = Rewriter(moved, bases=tmp_path / "none")
    result = rewriter.rewrite("它 贵 吗", [Turn("user", "我 要 茶"), Turn("bot", "好 的")])
    assert (result.phrases, result.rewrite) == (("茶",), "茶 贵 吗")
    assert sorted(path.name for path in moved.iterdir()) == ["rasa_iur.json", "rewriter", "tracker"]

    assert train("--from", moved, "--method", "lora", out="onward") == 0
    assert ModelFolder.find(tmp_path / "onward").rewriter.fingerprint != ModelFolder.find(moved).rewriter.fingerprint


def test_training_onward_from_a_shipped_model_writes_an_adapter_and_keeps_its_tracker(tmp_path):
    (tmp_path / "shop.yml").write_text(SHOP)
    assert main(["train", "--data", str(tmp_path / "shop.yml"), "--out", str(tmp_path / "m"), "--from", "small"]) == 0
    mine, shipped = ModelFolder.find(tmp_path / "m"), ModelFolder.find("small")
    assert mine.tracker.fingerprint == shipped.tracker.fingerprint
    assert mine.rewriter.fingerprint != shipped.rewriter.fingerprint
    assert (mine.rewriter.base, (mine.rewriter.folder / ADAPTER_WEIGHTS).exists()) == (shipped.rewriter.base, True)
    history = [Turn("user", "where is order 42"), Turn("bot", "It ships today.")]
    assert Rewriter(tmp_path / "m").rewrite("cancel it", history).rewrite == "cancel order 42"


@pytest.mark.parametrize("use", ["train", "keep", "none"])
def test_the_starting_models_gate_is_trained_kept_or_left_out(tmp_path, use):
    start = copy_of_small(tmp_path / "start", gate="rewriter")
    (tmp_path / "shop.yml").write_text(SHOP)
    (tmp_path / "r.yml").write_text(f"data: [{{file: shop.yml}}]\nrewriter: {{gate: {use}, epochs: 1}}")
    assert main(["train", "--recipe", str(tmp_path / "r.yml"), "--out", str(tmp_path / "m"), "--from", str(start)]) == 0
    gate, before = ModelFolder.find(tmp_path / "m").gate, ModelFolder.find(start).gate
    assert use == ("none" if gate is None else "keep" if gate.fingerprint == before.fingerprint else "train")


def test_solved_examples_are_left_out(tmp_path):
    odd = SHOP.replace("dialogues:", "").replace("rewrite: cancel order 7731", "rewrite: cancel today")
    (tmp_path / "shop.yml").write_text(SHOP + odd)
    stage = "{solved_share: 0, easy_share: 0, epochs: 1, batch_size: 1}"
    (tmp_path / "r.yml").write_text(f"data: [{{file: shop.yml}}]\nvalidation: 0\nrewriter: {stage}")
    assert main(["train", "--recipe", str(tmp_path / "r.yml"), "--out", str(tmp_path / "m"), "--from", "small"]) == 0
    assert report(tmp_path / "m")["steps"] == 1


@pytest.mark.parametrize("steps_before", [2, 6])  # in the tracker, and in the rewriter
def test_a_resumed_run_ends_as_an_uninterrupted_one(train, tmp_path, monkeypatch, capsys, steps_before):
    def weights(out):
        return [(tmp_path / out / part / WEIGHTS).read_bytes() for part in ("tracker", "rewriter")]

    settings = {"dropout": 0.1, "recipe": {"validation": 0.2}}
    train(out="whole", **settings)
    saves, save = iter(range(steps_before - 1)), loop.Loop._save

    def save_and_stop(self):
        save(self)
        if next(saves, None) is None:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(loop, "SAVE_SECONDS", 0)
        patch.setattr(loop, "_SAVING_SHARE", 1e9)
        patch.setattr(loop.Loop, "_save", save_and_stop)
        assert train(**settings) == 130
    assert train("--seed", 2, **settings) == 2
    assert train(**settings) == 0
    log = capsys.readouterr().err
    assert "other data or settings" in log
    assert "resuming after step 2" in log
    train("--seed", 2, out="other", **settings)
    assert weights("out") == weights("whole") != weights("other")


def test_training_stops_early_and_returns_the_best_checkpoint(train, tmp_path, chinese_data, capsys):
    train(epochs=60, out="first")
    train("--from", tmp_path / "first", "--validation-data", chinese_data, learning_rate=0.9, epochs=30, patience=2)
    assert (len(report(tmp_path / "out")["checks"]), report(tmp_path / "out")["chosen"]) == (3, 0)
    assert (tmp_path / "out/rewriter" / WEIGHTS).read_bytes() == (tmp_path / "first/rewriter" / WEIGHTS).read_bytes()
    assert "it is unchanged" in capsys.readouterr().err


def test_a_time_budget_ends_the_schedule(train, tmp_path):
    start = time.monotonic()
    assert train("--max-minutes", 0.08, epochs=1000) == 0
    assert time.monotonic() - start < 15
    assert report(tmp_path / "out")["progress"] == 1
    assert report(tmp_path / "out")["epochs"] < 1000


def test_folds_and_sizes(train, tmp_path, tiny_base, capsys):
    tracker = {"start": str(tiny_base()), "folds": 2} | QUICK
    sizes = {"a": {"epochs": 1}, "b": {"method": "lora"}}
    assert train(recipe={"tracker": tracker, "sizes": sizes, "validation": 0.2}) == 0
    assert "tracker-fold-2" in capsys.readouterr().err
    first, second = (ModelFolder.find(tmp_path / "out" / size) for size in sizes)
    assert first.tracker.fingerprint == second.tracker.fingerprint
    assert first.rewriter.fingerprint != second.rewriter.fingerprint


def test_mistakes_say_what_to_do(tmp_path, chinese_data, tiny_base, capsys):
    def error(data, *options):
        assert main(["train", "--data", str(data), "--out", str(tmp_path / "out"), *map(str, options)]) == 2
        shutil.rmtree(tmp_path / "out", ignore_errors=True)
        return capsys.readouterr().err

    shop, unlabelled = tmp_path / "shop.yml", tmp_path / "unlabelled.yml"
    shop.write_text(SHOP)
    unlabelled.write_text(SHOP.replace("    rewrite: cancel order 7731\n", ""))
    assert "rasa-iur label" in error(unlabelled)
    assert "--tracker-from small" in error(shop, "--from", tiny_base())
    assert "lacks config.json" in error(shop, "--from", tmp_path)
    assert "cannot write this language" in error(chinese_data, "--from", "small")
    assert "`epochs` is -1" in error(shop, "--epochs", -1)
    assert "is not empty" in error(shop, "--from", "small", "--out", tmp_path)


def test_serving_and_help_import_no_training():
    code = "import sys, rasa_iur.rewriter, rasa_iur.cli.main; print({'torch', 'rasa_iur.training'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
