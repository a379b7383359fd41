import json

import numpy as np
import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizerFast

from rasa_iur import Rewriter, Settings, Turn
from rasa_iur.cli.main import main
from rasa_iur.core.prompts import rewriter_prompt
from rasa_iur.models.folder import MANIFEST, ModelFolder
from rasa_iur.runtime.edit_matrix.grid import Grid
from rasa_iur.runtime.edit_matrix.pieces import pieces_of
from rasa_iur.runtime.edit_matrix.text_model import EditMatrixModel
from rasa_iur.training.edit_matrix.checkpoints import MatrixModel
from rasa_iur.training.recipe import read_recipe
from rasa_iur.training.stages import EditMatrixStage
from tests.support import chinese
from tests.support.talk import turns

HISTORY = [Turn("user", "北京门店几点开门"), Turn("bot", "早上九点开门。")]


@pytest.fixture(scope="module")
def bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    characters = sorted(set(json.dumps(list(chinese.dialogues()), ensure_ascii=False)) - {" "})
    (folder / "vocab.txt").write_text("\n".join(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *characters]))
    BertTokenizerFast(str(folder / "vocab.txt")).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 4, "intermediate_size": 64}
    BertModel(BertConfig(len(characters) + 5, **shape, initializer_range=0.2)).save_pretrained(folder)
    return folder


def started(bert):
    torch.manual_seed(0)
    model = MatrixModel.start(EditMatrixStage(start=str(bert), layers=2, units=8, channels=8), "zh", [], None)
    model.network.eval()
    return model


def inputs_of(model, grid, padding=0):
    places = list(range(len(grid.rows) + len(grid.columns)))
    sides = places[: len(grid.rows)], places[len(grid.rows) :]
    return [torch.tensor([values + [-1] * padding]) for values in (*pieces_of(model.tokenizer, *grid), *sides)]


@torch.no_grad()
def test_the_first_layers_agree_with_transformers(bert):
    ids, segments = torch.tensor([[2, 9, 30, 3, 17, 3]]), torch.tensor([[0, 0, 0, 0, 1, 1]])
    reference = BertModel.from_pretrained(bert)(ids, token_type_ids=segments, output_hidden_states=True)
    assert torch.allclose(started(bert).network.encoder.bert(ids, segments), reference.hidden_states[2], atol=1e-4)


@torch.no_grad()
def test_neither_padding_nor_export_changes_the_matrix(bert, tmp_path):
    model = started(bert)
    model.network.unet.output.bias.zero_()
    model.save(tmp_path / "model")
    served = EditMatrixModel(tmp_path / "model", 1)
    for context, message in (("北", "那"), ("北京明天", "那上海呢"), ("北京门店几点开门" * 5, "那么上海的门店呢")):
        grid = Grid.of(rewriter_prompt([], turns(context), message), model.connection_words)
        alone = model.network(*inputs_of(model, grid)).edits[0]
        padded = model.network(*inputs_of(model, grid, padding=7)).edits[0, :-7, :-7]
        assert torch.allclose(alone, padded, atol=1e-4)
        assert np.abs(served._predict(grid)[0] - alone.softmax(-1).numpy()).mean() < 0.01


def test_a_model_with_every_addition_is_trained_served_evaluated_and_trained_onward(bert, tmp_path, capsys):
    assert chinese.train(tmp_path, "--from", bert, "--layers", 1, "--clicc", "--pcl", "--epochs", 12) == 0
    model = tmp_path / "zh_model"
    manifest = json.loads((model / MANIFEST).read_text())
    assert manifest == {"format": 2, "language": "zh", "tracker": None, "rewriter": "rewriter", "gate": None}
    unsure = Settings(min_confidence=0)  # a random BERT learns slowly
    rewriter = Rewriter(model, unsure)
    result = rewriter.rewrite("那杭州呢👍", HISTORY)
    assert (result.rewrite, result.phrases, len(result.window)) == ("杭州门店几点开门👍", (), 2)
    assert rewriter.rewrite("那" + "！a" * 58 + "." + "a." * 80, HISTORY).edits == ()

    data = tmp_path / "zh.jsonl"
    capsys.readouterr()
    assert main(["evaluate", str(data), "--model", str(model), "--raw"]) == 0
    assert "Restoration F3" in capsys.readouterr().out
    assert main(["explain", str(data), "--model", str(model), "--min-confidence", "0"]) == 0
    assert "{+门店几点开门+}" in capsys.readouterr().out

    gently = {"epochs": 0.2, "learning_rate": 1e-5, "bert_learning_rate": 1e-5}
    assert chinese.train(tmp_path, "--from", model, "--clicc", "--negatives", "span", out="onward", **gently) == 0
    assert ModelFolder.find(tmp_path / "onward").rewriter.fingerprint != ModelFolder.find(model).rewriter.fingerprint
    assert Rewriter(tmp_path / "onward", unsure).rewrite("那杭州呢", HISTORY).rewrite == "杭州门店几点开门"


def test_defaults_follow_the_hardware_and_options_override_them():
    on_cpu, on_gpu = (read_recipe(None, {"method": "edit-matrix"}, gpu) for gpu in (False, True))
    assert (on_cpu.rewriter.layers, on_cpu.rewriter.pcl, on_cpu.tracker.start) == (4, False, "none")
    assert (on_gpu.rewriter.layers, on_gpu.rewriter.pcl) == (12, True)
    assert not read_recipe(None, {"method": "edit-matrix", "pcl": False}, True).rewriter.pcl


def test_mistakes_say_what_to_do(tmp_path, tiny_base, chinese_data, capsys):
    def error(*options, **settings):
        assert chinese.train(tmp_path, *options, **settings) == 2
        return capsys.readouterr().err

    assert "no edit-matrix model" in error("--from", "small")
    assert "lacks tokenizer.json" in error("--from", tiny_base(pickled=False))
    assert "`class_weights` is [1, 2]" in error(class_weights=[1, 2])
    assert "Write true or false" in error(pcl="maybe")
    assert main(["train", "--data", str(chinese_data), "--out", str(tmp_path / "out"), "--pcl"]) == 2
    assert "--method edit-matrix" in capsys.readouterr().err
