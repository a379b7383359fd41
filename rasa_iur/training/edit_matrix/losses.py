"""The losses of "Utterance Rewriting with Contrastive Learning in Multi-turn Dialogue", by its equation numbers."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from rasa_iur.training.edit_matrix.network import Outputs
from rasa_iur.training.stages import EditMatrixStage

PADDING = -1
_RANK_WEIGHT = 0.02  # few cells have a rank, and their mean must not outweigh the whole matrix's


class Targets(NamedTuple):
    edits: Tensor
    ranks: Tensor
    key_words: Tensor


def matrix_loss(logits: Tensor, edits: Tensor, class_weights: Sequence[float]) -> Tensor:
    """Equation 2, weighted by class as in RUN."""
    weights = logits.new_tensor(class_weights)
    return functional.cross_entropy(logits.flatten(0, 2), edits.flatten(), weights, ignore_index=PADDING)


def rank_loss(predicted: Tensor, ranks: Tensor, edits: Tensor) -> Tensor:
    """The mean squared error over the edited cells."""
    edited = edits > 0
    return (predicted - ranks)[edited].square().sum() / edited.sum().clamp(min=1)


def detection_loss(logits: Tensor, key_words: Tensor) -> Tensor:
    """Equation 3."""
    return functional.cross_entropy(logits.flatten(0, 1), key_words.flatten(), ignore_index=PADDING)


def intent_loss(anchors: Tensor, positives: Tensor, negatives: Tensor, temperature: float) -> Tensor:
    """Equations 4 to 7, NT-Xent. The denominator holds the 3N - 2 negatives, and not the positive."""
    others = functional.normalize(torch.cat([anchors, positives, negatives]), dim=-1)
    similarities = functional.normalize(anchors, dim=-1) @ others.T / temperature
    same = torch.eye(len(anchors), dtype=torch.bool, device=anchors.device)
    rivals = similarities.masked_fill(torch.cat([same, same, torch.zeros_like(same)], 1), -torch.inf)
    return (rivals.logsumexp(1) - similarities.diagonal(len(anchors))).mean()


def two_way_divergence(first: Tensor, second: Tensor, labels: Tensor) -> Tensor:
    """Equations 9 and 10: KL(P‖Q) + KL(Q‖P) from two passes' logits, as a mean over what is not padding."""
    p, q = (logits[labels != PADDING].log_softmax(-1) for logits in (first, second))
    return ((p.exp() - q.exp()) * (p - q)).sum(-1).mean()


def total_loss(
    passes: Sequence[Outputs], targets: Targets, contrasts: tuple[Tensor, Tensor] | None, stage: EditMatrixStage
) -> Tensor:
    """Equation 11. PCL needs two passes, and CLICC the intents of the positives and the hard negatives."""
    terms = []
    for outputs in passes:
        terms.append(matrix_loss(outputs.edits, targets.edits, stage.class_weights))
        terms.append(_RANK_WEIGHT * rank_loss(outputs.ranks, targets.ranks, targets.edits))
        if stage.wd:
            terms.append(stage.wd_weight * detection_loss(outputs.key_words, targets.key_words))
    if contrasts:
        terms.append(stage.clicc_weight * intent_loss(passes[0].intents, *contrasts, stage.temperature))
    if len(passes) == 2:
        first, second = passes
        terms.append(stage.pcl_weight / 2 * two_way_divergence(first.edits, second.edits, targets.edits))
        if stage.wd:
            divergence = two_way_divergence(first.key_words, second.key_words, targets.key_words)
            terms.append(stage.pcl_weight / 2 * divergence)
    return torch.stack(terms).sum()
