"""An audit's headline figures in the terminal."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_iur.cli.terminal import as_text

if TYPE_CHECKING:
    from rasa_iur.audit.report import Report


def print_summary(report: "Report", files: Sequence[Path]) -> None:
    for name, text in (*_rows(report), *(("" if index else "wrote", str(path)) for index, path in enumerate(files))):
        print(f"{name:10} {as_text(text)}")


def _rows(report: "Report") -> Iterator[tuple[str, str]]:
    summary, threshold, latency = report["summary"], report["threshold"], report["latency"]
    yield "rewritten", "{rewritten} of {messages} messages".format_map(summary)
    entities = ", the entities of {entities_changed}" if report["model"] else ""  # records hold none
    yield "changed", ("the intent of {intent_changed}" + entities).format_map(summary)
    if summary["labelled"]:
        accuracy = "{accuracy_without:.1%} as typed, {accuracy_with:.1%} with rewrites, of {labelled} labelled messages"
        yield "accuracy", accuracy.format_map(summary)
        yield "fixed", str(summary["fixed"])
        yield "broken", str(summary["broken"])
    if threshold and threshold["suggested"] is not None:
        advice = "which can stay" if threshold["suggested"] == threshold["current"] else "try {suggested:g}"
        yield "threshold", ("keep_threshold is {current:g}, " + advice).format_map(threshold)
    if latency:
        spread = "{median_ms:.0f} ms at the median and {p95_ms:.0f} ms at the 95th percentile".format_map(
            latency["with"]
        )
        yield "time", f"{spread}; {latency['without']['median_ms']:.0f} ms at the median without the plugin"
        if latency["over_budget"]:
            yield (
                "warning",
                "{over_budget} took over time_budget_ms, and would have stayed as typed".format_map(latency),
            )
    if failed := summary["kept"].get("error"):
        yield "warning", f"the rewriter failed on {failed}, which stayed as typed"
    if report["unknown_intents"]:
        yield "warning", f"these labels are not intents of the bot: {', '.join(report['unknown_intents'])}"
