"""The int8 runtime against transformers, and drafting against plain decoding."""

import json

import numpy as np
import pytest
import torch
from sentencepiece import SentencePieceProcessor
from transformers import T5Config, T5ForConditionalGeneration

from rasa_iur.core.model import Request
from rasa_iur.models.bases import find_base
from rasa_iur.models.convert import convert
from rasa_iur.models.converted import ConvertedModel
from rasa_iur.models.folder import ADAPTER_CONFIG, ADAPTER_WEIGHTS, ModelFolder
from rasa_iur.models.weights import read_adapter, write_adapter
from rasa_iur.runtime.drafts import Drafter, prefixes_along
from rasa_iur.runtime.t5 import T5, PrefixTree
from rasa_iur.runtime.text_model import T5TextModel

PROMPT = "rewrite phrases: order 7731 dialogue: user: where is order 7731 bot: It ships tomorrow. message: cancel it"


def both_distributions(reference, folder, prompt, output):
    with torch.no_grad():
        logits = reference.eval()(torch.tensor([prompt]), decoder_input_ids=torch.tensor([[0, *output]])).logits[0]
    tree = PrefixTree(T5(folder, 1), prompt, np.arange(logits.shape[1]))
    prefixes = [(), *prefixes_along((), output)]
    tree.add([*prefixes[:2], (5,), (5, 6)])  # another branch, and a second pass, must make no difference
    tree.add(prefixes[2:])
    return logits.log_softmax(-1).numpy(), np.stack([tree.log_probabilities(prefix) for prefix in prefixes])


def test_a_shipped_model_matches_transformers():
    adapter = ModelFolder.find("small").rewriter
    base = find_base(adapter.base)
    reference = T5ForConditionalGeneration.from_pretrained(base)
    lora = read_adapter(adapter.folder / ADAPTER_WEIGHTS)
    for name, down in lora.items():
        if "lora_A" in name:
            module = reference.get_submodule(name.removeprefix("base_model.model.").removesuffix(".lora_A.weight"))
            module.weight.data += 2 * torch.tensor(lora[name.replace("lora_A", "lora_B")] @ down)
    pieces = SentencePieceProcessor(model_file=str(base / "spiece.model"))
    prompt, output = [*pieces.encode(PROMPT), 1], pieces.encode("cancel order 7731")
    expected, actual = both_distributions(reference, ConvertedModel.prepare("small").rewriter, prompt, output)
    assert list(actual.argmax(-1)) == list(expected.argmax(-1)) == [*output, 1]
    assert np.abs(np.exp(actual) - np.exp(expected)).max() < 0.03


@pytest.mark.parametrize(("activation", "tied"), [("relu", True), ("gated-gelu", False)])
def test_both_kinds_of_t5_match_transformers_at_every_distance(tmp_path, activation, tied):
    torch.manual_seed(0)
    shape = {"vocab_size": 50, "d_model": 64, "d_kv": 16, "d_ff": 96, "num_layers": 2, "num_heads": 3}
    reference = T5ForConditionalGeneration(T5Config(**shape, feed_forward_proj=activation, tie_word_embeddings=tied))
    for stack in (reference.encoder, reference.decoder):
        stack.block[0].layer[0].SelfAttention.relative_attention_bias.weight.data.normal_(std=2)
    reference.save_pretrained(tmp_path)
    (tmp_path / "spiece.model").touch()
    (tmp_path / ADAPTER_CONFIG).write_text(json.dumps({"r": 1, "lora_alpha": 1}))
    write_adapter({}, tmp_path / ADAPTER_WEIGHTS)
    (out := tmp_path / "out").mkdir()
    convert(tmp_path, tmp_path, out)
    tokens = np.random.default_rng(0).integers(7, 50, 340).tolist()
    expected, actual = both_distributions(reference, out, tokens[:300], tokens[300:])
    assert np.abs(actual - expected).mean() < 0.03 * expected.std()


@pytest.mark.parametrize("beams", [1, 4])
def test_drafts_save_passes_and_change_nothing(monkeypatch, beams):
    model = T5TextModel(ConvertedModel.prepare("small").rewriter, 1)
    passes = []
    add = PrefixTree.add
    monkeypatch.setattr(PrefixTree, "add", lambda tree, prefixes: passes.append(add(tree, prefixes)))
    drafted = model.answer(Request(PROMPT, ["cancel it"], beams))
    drafted_passes = len(passes)
    monkeypatch.setattr(Drafter, "drafts", lambda self, prefix: [])
    plain = model.answer(Request(PROMPT, [], beams))
    assert drafted.text == plain.text == "cancel order 7731"
    assert drafted.probability == pytest.approx(plain.probability, abs=0.01)
    assert drafted_passes < len(passes) - drafted_passes


@pytest.mark.parametrize("draft", ["cancel order 7731", "cancel the Aria order 7731 today", "⁇ 😀"])
def test_a_whole_draft_changes_nothing_and_a_right_one_takes_one_pass(monkeypatch, draft):
    model = T5TextModel(ConvertedModel.prepare("small").rewriter, 1)
    plain = model.answer(Request(PROMPT))
    passes = []
    add = PrefixTree.add
    monkeypatch.setattr(PrefixTree, "add", lambda tree, prefixes: passes.append(add(tree, prefixes)))
    drafted = model.answer(Request(PROMPT, draft=draft))
    assert (drafted.text, drafted.probability) == (plain.text, pytest.approx(plain.probability, abs=0.01))
    assert (len(passes) == 1) == (draft == plain.text)
