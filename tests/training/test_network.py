import pytest
import torch
from transformers import T5ForConditionalGeneration

from rasa_iur.training.batches import Row, passes
from rasa_iur.training.checkpoints import Start
from rasa_iur.training.stages import Stage

CPU = torch.device("cpu")
ROWS = [Row([5, 6, 7, 8, 9] * 30 + [1], [4, 9, 3, 1]), Row([7, 3, 1], [1])]


def reference_logits(folder, prompts, answers):
    model = T5ForConditionalGeneration.from_pretrained(folder).eval()
    return model(input_ids=prompts, attention_mask=prompts != 0, labels=answers).logits[answers != 0]


@pytest.mark.parametrize(("kind", "tied"), [("gated-gelu", False), ("relu", True)])
@pytest.mark.parametrize("pickled", [False, True])
@torch.no_grad()
def test_the_forward_pass_and_a_merged_adapter_agree_with_transformers(tiny_base, tmp_path, kind, tied, pickled):
    base = tiny_base(kind, tied, pickled)
    start = Start.find(str(base), "rewriter", None)
    network = start.load(Stage(rank=4), CPU, torch.float32)
    (batch,) = passes(ROWS, 1000, CPU)
    untrained = network.logits(*batch)
    assert torch.allclose(untrained, reference_logits(base, *batch), atol=1e-4)

    for tensor in network.lora.values():
        tensor.normal_(std=0.05)
    start.save(network, tmp_path / "merged")
    assert not torch.allclose(network.logits(*batch), untrained, atol=1e-2)
    assert torch.allclose(network.logits(*batch), reference_logits(tmp_path / "merged", *batch), atol=1e-4)


def test_a_batch_that_is_too_large_takes_several_passes():
    assert [tuple(prompts.shape) for prompts, _ in passes(ROWS * 2, 200, CPU)] == [(1, 151), (1, 151), (2, 3)]
