"""Reports as Markdown tables."""

from collections.abc import Mapping, Sequence

from tabulate import tabulate

from rasa_iur.evaluation.counts import RESTORATION_ORDERS
from rasa_iur.evaluation.report import SIZES, Report

_TITLES = {
    "messages": "Labelled messages",
    "follow_ups": "Follow-ups",
    "complete": "Complete messages",
    "right": "Follow-ups right",
    "wrong": "Follow-ups wrong",
    "missed": "Follow-ups missed",
    "changed": "Complete changed",
    "em": "EM",
    "em_cread": "EM, CREAD's rule",
    **{f"bleu{order}": f"BLEU-{order}" for order in "124"},
    **{f"rouge{order}": f"ROUGE-{order}" for order in "12L"},
    **{f"restoration_{kind}{n}": f"Restoration {kind.upper()}{n}" for n in RESTORATION_ORDERS for kind in "prf"},
    **{f"tracker_{kind}": f"Tracker {kind.upper()}" for kind in ("p", "r", "f1")},
}
_COMPARED = ("right", "changed", "bleu2", "rouge2")
_LEGEND = "Scores are in percent, with 95% intervals. Lengths count the turns before a message."


def score_table(report: Report) -> str:
    groups = _groups(report)
    rows = [
        [title, *(_cell(group, name) for group in groups.values())]
        for name, title in _TITLES.items()
        if report[name] is not None
    ]
    return f"{_table(['Score', *groups], rows)}\n\n{_LEGEND}"


def ablation_tables(reports: Mapping[str, Report]) -> str:
    """For each of the main scores, a row a variant. The first report is the one that the others have a gain over."""
    first = _groups(next(iter(reports.values())))
    tables = [_table(["", *first], [[_TITLES[name], *(_cell(g, name) for g in first.values())] for name in SIZES])]
    for name in _COMPARED:
        rows = [
            [
                variant,
                *(_cell(group, name) for group in _groups(report).values()),
                _cell(report["gain"], name, "+") if "gain" in report else "",
            ]
            for variant, report in reports.items()
        ]
        tables.append(_table([_TITLES[name], *first, "Against full"], rows))
    return "\n\n".join([*tables, _LEGEND])


def _groups(report: Report) -> dict[str, Report]:
    lengths = report["by_length"] if len(report["by_length"]) > 1 else {}
    return {"All": report} | {f"{length} turns": group for length, group in lengths.items()}


def _cell(group: Report, name: str, sign: str = "") -> str:
    if name in SIZES:
        return f"{group[name]:,}"
    if group[name] is None:
        return "-"
    interval = group["intervals"][name]
    return f"{group[name]:{sign}.1f}" + (f" [{interval[0]:.1f}, {interval[1]:.1f}]" if interval else "")


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return tabulate(rows, headers, tablefmt="github", disable_numparse=True)
