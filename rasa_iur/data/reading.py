"""Tell what kind of data a file holds, and hand it to that kind's reader."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from rasa_iur.data.dialogue import Dialogue, checked_dialogue
from rasa_iur.data.files import json_document, json_lines, read_text
from rasa_iur.data.yaml_form import holds_stories, yaml_dialogues, yaml_root
from rasa_iur.errors import DataError


def read_dialogues(path: str | Path, domain: str | Path | None = None) -> list[Dialogue]:
    """Every dialogue of a file, checked before any work starts.

    Args:
        path: JSON Lines, JSON or YAML, gzipped or not. `-` is JSON Lines on standard input.
        domain: Where Rasa stories get the bot's text. The default is the domain in their folder or the nearest above.
    """
    path = Path(path)
    text, suffix = read_text(path), Path(path.name.lower().removesuffix(".gz")).suffix
    if suffix in (".yml", ".yaml"):
        root = yaml_root(text, path)
        if not holds_stories(root):
            return yaml_dialogues(root, text, path)
        with _with_rasa(f"the stories in {path}"):
            from rasa_iur.data.stories import story_dialogues

            return story_dialogues(text, path, Path(domain) if domain else None)

    values = json_document(text, path) if suffix == ".json" else json_lines(text, path)
    first = values[0].value if values else None
    if isinstance(first, dict) and "turns" not in first and first.keys() & {"events", "event"}:
        with _with_rasa(f"the conversations in {path}"):
            from rasa_iur.data.trackers import exported_dialogues

            return exported_dialogues(values)
    return [checked_dialogue(value, place) for value, place in values]


def read_tracker_store(endpoints_file: str | Path, sender: str | None = None) -> list[Dialogue]:
    """One dialogue for each session in the tracker store that an endpoints.yml names, or for each of one sender."""
    with _with_rasa("a tracker store"):
        from rasa_iur.data.tracker_store import stored_dialogues

        return stored_dialogues(Path(endpoints_file), sender)


@contextmanager
def _with_rasa(what: str) -> Iterator[None]:
    """Of all that Rasa and its libraries say while they load, only what is wrong in a story concerns the user."""
    if not find_spec("rasa"):
        raise DataError(f"Reading {what} needs Rasa. Run this in the bot's environment, or install rasa-iur[rasa].")
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        warnings.filterwarnings("default", "Issue found in")
        yield
