import json
from pathlib import Path

import pytest

from rasa_iur.errors import SettingsError
from rasa_iur.models.folder import ADAPTER_CONFIG, SHIPPED_MODELS, ModelFolder
from rasa_iur.training.corpus import load_corpus
from rasa_iur.training.recipe import Recipe, Source, read_recipe

ROOT = Path(__file__).parents[2]


def test_the_shipped_recipe_has_the_shipped_shapes_and_reads_only_the_train_split():
    recipe = read_recipe(ROOT / "recipes/shipped.yml")
    pairs = [(recipe.sizes[size], ModelFolder.find(size).rewriter) for size in SHIPPED_MODELS]
    for stage, adapter in [*pairs, (recipe.tracker, ModelFolder.find("small").tracker)]:
        assert (stage.start, stage.rank) == (
            adapter.base,
            json.loads((adapter.folder / ADAPTER_CONFIG).read_text())["r"],
        )
    assert recipe.sizes["large"].prompts == recipe.rewriter.prompts
    assert [Path(source.file).resolve() for source in recipe.data if source.file] == [ROOT / "data/train.jsonl.gz"]


def test_the_onward_recipe_reads_only_training_files():
    files = [Path(source.file).name for source in read_recipe(ROOT / "recipes/onward.yml").data if source.file]
    assert files == ["train-hard.jsonl.gz", "train.jsonl.gz"]


def test_the_other_recipes_load():
    paper = read_recipe(ROOT / "recipes/paper.yml")
    assert (paper.rewriter.batch_size, paper.rewriter.learning_rate, paper.tracker.gammas) == (16, 2e-5, [10])
    with pytest.raises(SettingsError, match=r"task-train\.jsonl\.gz.*--public DIR"):
        load_corpus(read_recipe(ROOT / "recipes/task.yml"), None, None)


def test_a_rate_needs_no_full_stop(tmp_path):
    (tmp_path / "r.yml").write_text("rewriter: {learning_rate: 2e-5}")
    assert read_recipe(tmp_path / "r.yml").rewriter.learning_rate == 2e-5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("rewriter: {epoch: 3}", "`epoch` is unknown here. Write one of: .*epochs"),
        ("tracker: {method: qlora}", "lora, full"),
        ("rewriter: {learning_rate: fast}", "`learning_rate` is 'fast'"),
        ("rewriter: {prompts: {all: 1}}", "fill, cut, recent, no_phrases"),
        ("data: train.jsonl", "Write a list"),
        ("data: [{file: a, drills: 3}]", "one of `file`, `public` and `drills`"),
        ("language: no", "in quotes"),
        ("seed: [", "line 1"),
    ],
)
def test_a_bad_recipe_names_its_fault(tmp_path, text, message):
    (tmp_path / "r.yml").write_text(text)
    with pytest.raises(SettingsError, match=rf"(?s)r\.yml: .*{message}"):
        read_recipe(tmp_path / "r.yml")


def test_the_rows_of_one_conversation_are_held_out_together(tmp_path):
    rows = [
        {"id": number, "turns": [{"speaker": "user", "text": f"{number} {turn}"} for turn in range(length)]}
        for number in range(20)
        for length in (3, 5, 7)
    ]
    (tmp_path / "d.jsonl").write_text("\n".join(map(json.dumps, rows)))
    entries = load_corpus(Recipe((Source(str(tmp_path / "d.jsonl")),)), None, None)
    held, learnt = ({entry.dialogue["id"] for entry in entries if entry.held_out == side} for side in (True, False))
    assert (len(held), len(learnt)) == (2, 18)
