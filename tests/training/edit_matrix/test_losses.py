"""Each loss against the paper's formula, worked out with plain floats."""

from math import exp, log, sqrt

import pytest
import torch

from rasa_iur.training.edit_matrix import losses
from rasa_iur.training.edit_matrix.network import Outputs
from rasa_iur.training.stages import EditMatrixStage

WEIGHTS = [0.1, 0.4, 0.5]
# One row of three cells, and three tokens. The last of each is padding.
EDITS, KEY_WORDS = torch.tensor([[[0, 2, -1]]]), torch.tensor([[1, 0, -1]])
CELLS = [[0.7, 0.2, 0.1], [0.25, 0.25, 0.5], [0.1, 0.1, 0.8]], [[0.5, 0.4, 0.1], [0.2, 0.2, 0.6], [0.9, 0.05, 0.05]]
TOKENS = [[0.2, 0.8], [0.6, 0.4], [0.5, 0.5]], [[0.5, 0.5], [0.9, 0.1], [0.1, 0.9]]
ANCHORS, POSITIVES, NEGATIVES = [[1.0, 0.0], [0.0, 2.0]], [[3.0, 3.0], [0.0, 1.0]], [[-1.0, 0.0], [1.0, 0.0]]

MATRIX = -(0.1 * log(0.7) + 0.5 * log(0.5)) / 0.6, -(0.1 * log(0.5) + 0.5 * log(0.6)) / 0.6
DETECTION = -(log(0.8) + log(0.6)) / 2, -(log(0.5) + log(0.9)) / 2
RANK = (0.5 - 1) ** 2
# At τ = 0.5 each cosine is doubled. The rivals: the other anchor, the other positive, and both hard negatives.
INTENT = (
    -log(exp(sqrt(2)) / (exp(0) + exp(0) + exp(-2) + exp(2))) - log(exp(2) / (exp(0) + exp(sqrt(2)) + exp(0) + exp(0)))
) / 2


def both_ways(first, second):
    def kl(p, q):
        return sum(a * log(a / b) for a, b in zip(p, q, strict=True))

    return sum(kl(p, q) + kl(q, p) for p, q in zip(first[:2], second[:2], strict=True)) / 2


def outputs(index):
    edits, key_words = torch.tensor([[CELLS[index]]]).log() + 3, torch.tensor([TOKENS[index]]).log() - 1
    return Outputs(edits, torch.full((1, 1, 3), 0.5), key_words, torch.tensor(ANCHORS))


def test_each_loss():
    first, second = outputs(0), outputs(1)
    assert losses.matrix_loss(first.edits, EDITS, WEIGHTS).item() == pytest.approx(MATRIX[0])
    assert losses.rank_loss(first.ranks, torch.tensor([[[0, 1, -1]]]), EDITS).item() == pytest.approx(RANK)
    assert losses.detection_loss(first.key_words, KEY_WORDS).item() == pytest.approx(DETECTION[0])
    assert losses.intent_loss(*map(torch.tensor, (ANCHORS, POSITIVES, NEGATIVES)), 0.5).item() == pytest.approx(INTENT)
    divergence = losses.two_way_divergence(first.edits, second.edits, EDITS)
    assert divergence.item() == pytest.approx(both_ways(*CELLS), rel=1e-5)


@pytest.mark.parametrize("wd", [False, True])
@pytest.mark.parametrize("clicc", [False, True])
@pytest.mark.parametrize("pcl", [False, True])
def test_equation_11(wd, clicc, pcl):
    alpha, beta, gamma = 0.3, 0.7, 1.9
    stage = EditMatrixStage(class_weights=WEIGHTS, wd=wd, wd_weight=alpha, clicc_weight=beta, pcl_weight=gamma)
    expected = sum(MATRIX[index] + 0.02 * RANK + wd * alpha * DETECTION[index] for index in range(1 + pcl))
    expected += clicc * beta * INTENT + pcl * gamma * (both_ways(*CELLS) + wd * both_ways(*TOKENS)) / 2
    targets = losses.Targets(EDITS, torch.tensor([[[0, 1, -1]]]), KEY_WORDS)
    contrasts = (torch.tensor(POSITIVES), torch.tensor(NEGATIVES)) if clicc else None
    total = losses.total_loss([outputs(index) for index in range(1 + pcl)], targets, contrasts, stage)
    assert total.item() == pytest.approx(expected, rel=1e-5)
