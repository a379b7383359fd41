import json
import subprocess
import sys

import pytest

from rasa_iur.cli.main import main
from rasa_iur.data import read_dialogues
from tests.support.bots import ROOT

GOLD = read_dialogues(ROOT / "data/tune.jsonl.gz")[:3]
SMALL = ("--model", "small")


def write(path, dialogues):
    path.write_text("\n".join(map(json.dumps, dialogues)))


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "gold.jsonl", GOLD)

    def command(*options, name="evaluate", status=0):
        assert main([name, "gold.jsonl", *options]) == status
        printed = capsys.readouterr()
        return printed.err if status else json.loads(printed.out) if "--json" in options else printed.out

    return command


def test_it_scores_what_the_rewrite_command_prints(run, tmp_path):
    (tmp_path / "out.jsonl").write_text(run(*SMALL, name="rewrite"))
    scores = run(*SMALL, "--json", "--save", "saved.jsonl")
    assert min(scores["right"], scores["tracker_f1"]) > 0
    assert scores == run("--predictions", "out.jsonl", "--json") == run("--predictions", "saved.jsonl", "--json")


def test_ablations_together_equal_each_alone(run):
    together = run(*SMALL, "--raw", "--ablations", "--json")
    assert list(together) == ["full", "without_ct", "without_dci", "neither", "gold_phrases"]
    gain = together["neither"].pop("gain")
    assert gain["bleu4"] == pytest.approx(together["neither"]["bleu4"] - together["full"]["bleu4"], abs=0.02)
    alone = run(*SMALL, "--raw", "--without-ct", "--without-dci", "--keep-threshold", "0.5", "--json")
    assert (alone["bleu4"], alone["tracker_f1"]) == (together["neither"]["bleu4"], None)
    assert "| gold_phrases" in run(*SMALL, "--ablations")


def test_the_copy_baseline_as_a_table(run):
    table = {
        cells[1].strip(): cells[2].strip() for line in run("--copy").splitlines() if (cells := line.split("|"))[1:]
    }
    assert table["Follow-ups missed"].startswith("100.0 [")
    assert table["Complete changed"].startswith("0.0 [0.0, ")
    assert "Tracker F1" not in table


def test_predictions_in_another_order_in_another_field_or_as_lines(run, tmp_path):
    write(tmp_path / "reversed.jsonl", GOLD[::-1])
    (tmp_path / "lines.txt").write_text(
        "".join(f"{t['rewrite']}\n" for d in GOLD for t in d["turns"] if "rewrite" in t)
    )
    assert run("--predictions", "reversed.jsonl", "--json")["em"] == 100
    assert run("--predictions", "lines.txt", "--json")["em"] == 100
    assert run("--predictions", "gold.jsonl", "--field", "text", "--json") == run("--copy", "--json")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--predictions", "short.jsonl"], "short.jsonl has 2 dialogues, and the labels have 3"),
        (["--predictions", "other.jsonl"], f"dialogue {GOLD[0]['id']} has other turns"),
        (["--predictions", "lines.txt"], "lines.txt has 1 lines"),
        (["--predictions", "gold.jsonl", "--field", "guess"], 'no labelled message has a prediction in "guess"'),
        (["--copy", "--raw"], "--copy does not go with --raw"),
        (["--save", "gold.jsonl"], "would overwrite the labels"),
    ],
)
def test_a_mismatch_is_named(run, tmp_path, options, cause):
    write(tmp_path / "short.jsonl", GOLD[:2])
    write(tmp_path / "other.jsonl", [GOLD[1]] * 3)
    (tmp_path / "lines.txt").write_text("one\n")
    assert cause in run(*options, status=2)


def test_missing_labels_are_named(run, tmp_path):
    turn = {"speaker": "user", "text": "hi"}
    write(tmp_path / "gold.jsonl", [{"turns": [turn]}])
    assert 'no user turn has a "rewrite"' in run(status=2)
    write(tmp_path / "gold.jsonl", [{"turns": [turn, turn | {"rewrite": "hi"}]}])
    assert '--gold-phrases needs "key_phrases"' in run("--gold-phrases", status=2)


def test_neither_serving_nor_the_help_loads_evaluation_or_labelling():
    code = "import sys, rasa_iur.rewriter, rasa_iur.cli.main as m; m.build_parser(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"rasa_iur.evaluation", "rasa_iur.labelling", "openai", "nltk", "spacy"} & set(modules)
