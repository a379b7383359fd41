"""Each score from summed counts. A sum is an array with one value a resample; a score without data is NaN."""

from collections.abc import Mapping

import numpy as np

from rasa_iur.arrays import Array
from rasa_iur.evaluation.counts import BLEU_ORDERS, RESTORATION_ORDERS

# The scores that are a share of some messages, and the count of those messages.
SHARES = {
    "right": "follow_ups",
    "wrong": "follow_ups",
    "missed": "follow_ups",
    "changed": "complete",
    "em": "messages",
    "em_cread": "messages",
}


def scores_of(sums: Mapping[str, Array]) -> dict[str, Array]:
    with np.errstate(divide="ignore", invalid="ignore"):
        scores = {name: sums[name] / sums[total] for name, total in SHARES.items()}
        scores |= {f"bleu{order}": _bleu(sums, order) for order in (1, 2, 4)}
        scores |= {name: sums[name] / sums["messages"] for name in ("rouge1", "rouge2", "rougeL")}
        for order in RESTORATION_ORDERS:
            scores |= {f"restoration_{k}{order}": v for k, v in _overlap(sums, f"restoration{order}").items()}
        tracker = _overlap(sums, "tracker")
    return scores | {"tracker_p": tracker["p"], "tracker_r": tracker["r"], "tracker_f1": tracker["f"]}


def _bleu(sums: Mapping[str, Array], order: int) -> Array:
    """NLTK's corpus BLEU without smoothing."""
    logs = [np.log(sums[f"bleu{n}_shared"] / sums[f"bleu{n}_predicted"]) for n in BLEU_ORDERS[:order]]
    brevity = np.minimum(0, 1 - sums["reference_tokens"] / sums["predicted_tokens"])
    score: Array = np.exp(brevity + np.mean(logs, axis=0))
    return score


def _overlap(sums: Mapping[str, Array], name: str) -> dict[str, Array]:
    shared, predicted, reference = (sums[f"{name}_{part}"] for part in ("shared", "predicted", "reference"))
    scores = {
        "p": shared / np.maximum(1, predicted),
        "r": shared / reference,
        "f": 2 * shared / (predicted + reference),
    }
    return {kind: np.where(reference > 0, score, np.nan) for kind, score in scores.items()}
