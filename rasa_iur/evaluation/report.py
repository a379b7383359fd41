"""Scores in percent, with 95% intervals and a breakdown by length."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from rasa_iur.arrays import Array
from rasa_iur.core.language import language_of
from rasa_iur.evaluation.counts import Counts, counts_of
from rasa_iur.evaluation.formulas import SHARES, scores_of
from rasa_iur.evaluation.rows import Row

Report = dict[str, Any]
SIZES = ("messages", "follow_ups", "complete")
_LENGTHS = {"0-10": range(11), "11-30": range(11, 31), "31-50": range(31, 51), "51+": range(51, 2**31)}
_RESAMPLES = 1_000
_TAIL = 0.025


def report(rows: Sequence[Row], language: str | None = None, baseline: Sequence[Row] | None = None) -> Report:
    """Every score of the rows. With another system's rows for the same messages, also the gain over that system."""
    language = language or language_of([row.reference for row in rows])
    counts = [[counts_of(row, language) for row in system] for system in (rows, baseline) if system is not None]

    def summary(chosen: Sequence[int]) -> Report:
        dialogues = [rows[index].dialogue for index in chosen]
        return _summary(*(_resampled_sums([system[index] for index in chosen], dialogues) for system in counts))

    groups = {name: [i for i, row in enumerate(rows) if row.earlier_turns in span] for name, span in _LENGTHS.items()}
    by_length = {name: summary(chosen) for name, chosen in groups.items() if chosen}
    return {"language": language, **summary(range(len(rows))), "by_length": by_length}


def _resampled_sums(counts: Sequence[Counts], dialogues: Sequence[int]) -> Mapping[str, Array]:
    """The sums of the data itself, then of each resample. Whole dialogues are drawn, as their turns fail together.

    The seed is fixed, so two systems get the same draws and their difference is a paired one.
    """
    names = sorted({name for row in counts for name in row})
    distinct, positions = np.unique(dialogues, return_inverse=True)
    size = len(distinct)
    totals = np.zeros((size, len(names)))
    np.add.at(totals, positions, [[float(row.get(name, 0)) for name in names] for row in counts])
    generator = np.random.default_rng(0)
    # One dialogue resamples only to itself, which would claim certainty.
    draws = (np.bincount(generator.integers(size, size=size), minlength=size) for _ in range(_RESAMPLES * (size > 1)))
    sums = np.array([totals.sum(axis=0), *(draw @ totals for draw in draws)])
    return defaultdict(lambda: np.zeros(len(sums)), zip(names, sums.T, strict=True))


def _summary(sums: Mapping[str, Array], baseline: Mapping[str, Array] | None = None) -> Report:
    scores = scores_of(sums)
    sizes = {name: int(sums[name][0]) for name in SIZES}
    summary: Report = {**sizes, **_estimates(scores)}
    for name, total in SHARES.items():
        # Resampling cannot show what was never seen, so none and all get the exact binomial bound.
        if summary[name] in (0, 100) and summary["intervals"][name]:
            reach = 1 - _TAIL ** (1 / sizes[total])
            summary["intervals"][name] = [0.0, _percent(reach)] if summary[name] == 0 else [_percent(1 - reach), 100.0]
    if baseline is not None:
        summary["gain"] = _estimates({name: scores[name] - other for name, other in scores_of(baseline).items()})
    return summary


def _estimates(scores: Mapping[str, Array]) -> Report:
    values = {name: _percent(score[0]) for name, score in scores.items()}
    return values | {"intervals": {name: _interval(score[1:]) for name, score in scores.items()}}


def _interval(resampled: Array) -> list[float | None] | None:
    defined = resampled[~np.isnan(resampled)]
    return [_percent(bound) for bound in np.quantile(defined, [_TAIL, 1 - _TAIL])] if len(defined) else None


def _percent(share: float) -> float | None:
    return None if np.isnan(share) else round(100 * float(share), 2)
