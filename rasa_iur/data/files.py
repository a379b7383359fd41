"""Read a file as text, and text as JSON values, with the place of each."""

import gzip
import json
import sys
import zlib
from pathlib import Path
from typing import Any, NamedTuple

from rasa_iur.data.dialogue import SHAPE
from rasa_iur.errors import DataError


class Placed(NamedTuple):
    value: Any
    place: str  # the file and line, for error messages


def read_text(path: Path) -> str:
    """The text of a file, which may be gzipped. `-` is standard input."""
    try:
        data = sys.stdin.buffer.read() if str(path) == "-" else path.read_bytes()
        text = (gzip.decompress(data) if path.suffix.lower() == ".gz" else data).decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise DataError(f"{path}, line {line}: the text is not UTF-8. Save the file as UTF-8.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise DataError(f"Cannot read {path}: {getattr(error, 'strerror', None) or error}.") from error
    return text.replace("\r\n", "\n").replace("\r", "\n")


def json_lines(text: str, path: Path) -> list[Placed]:
    # Not `str.splitlines`, which also splits at characters that JSON allows inside a string.
    lines = enumerate(text.split("\n"), start=1)
    advice = f"Each line is {SHAPE}"
    return [Placed(_parsed(line, path, n, advice), f"{path}, line {n}") for n, line in lines if line.strip()]


def json_document(text: str, path: Path) -> list[Placed]:
    """The items of a list, or the document's one value."""
    value = _parsed(text, path, 1, "A .json file holds one object or one list; name JSON Lines .jsonl.")
    if isinstance(value, list):
        return [Placed(item, f"{path}, item {number}") for number, item in enumerate(value, start=1)]
    return [Placed(value, str(path))]


def _parsed(text: str, path: Path, first_line: int, advice: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"{path}, line {first_line + error.lineno - 1}"
        raise DataError(f"{place}: not JSON ({error.msg}, column {error.colno}). {advice}") from error
