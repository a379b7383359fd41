"""The folder that an audit writes."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryFile

from rasa_iur.audit.html_page import render_page
from rasa_iur.audit.report import Report
from rasa_iur.errors import RasaIurError

# No name starts with `test_`, or a plain `rasa test` would pick the stories up before anyone has read them.
FILES = ("audit.html", "audit.json", "broken_nlu.yml", "broken_stories.yml", "broken_dialogues.jsonl")


def prepare_folder(folder: Path) -> None:
    """Called before the work, so that a long run is not lost to a mistyped path."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()


def write_folder(folder: Path, report: Report, exports: Sequence[str]) -> list[Path]:
    texts = [render_page(report), json.dumps(report, ensure_ascii=False, indent=1, default=str), *exports]
    with _writing(folder):
        for name, text in zip_longest(FILES, texts):
            if text is None:  # an earlier run's cases must not pass for this one's
                (folder / name).unlink(missing_ok=True)
            else:
                (folder / name).write_text(text, encoding="utf-8", errors="backslashreplace", newline="\n")
    return [folder / name for name in FILES[: len(texts)]]


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise RasaIurError(f"Cannot write to {folder}: {error.strerror}. Name another folder with --out.") from error
