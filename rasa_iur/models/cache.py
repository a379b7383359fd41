"""Converted models, kept on disk under their adapter's fingerprint."""

import json
import os
import shutil
import zlib
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from rasa_iur.errors import ModelError
from rasa_iur.models.folder import MATRIX_CONFIG, MATRIX_FILES, Adapter

CACHE_VARIABLE = "RASA_IUR_CACHE"
_FORMAT = 1  # raise it whenever conversion writes anything else
_CHECKSUMS = "checksums.json"


def cache_folder() -> Path:
    return Path(os.environ.get(CACHE_VARIABLE) or user_cache_path("rasa-iur")).expanduser()


def cached(fingerprint: str) -> Path | None:
    """The converted model, if it is there and whole. This only reads, so the cache may be read-only."""
    entry = _entry(fingerprint)
    try:
        return entry if json.loads((entry / _CHECKSUMS).read_bytes()) == _checksums(entry) else None
    except (OSError, ValueError):
        return None


def ensure_converted(adapter: Adapter, bases: str | Path | None = None) -> Path:
    """The converted model, built first if it is missing or damaged."""
    if entry := cached(adapter.fingerprint):
        return entry
    entry = _entry(adapter.fingerprint)
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(entry.with_suffix(".lock")):
            return cached(adapter.fingerprint) or _build(adapter, bases, entry)
    except OSError as error:
        raise ModelError(
            f"Cannot write the model cache ({error}). Set {CACHE_VARIABLE} to a folder that can be written."
        ) from error


def _build(adapter: Adapter, bases: str | Path | None, entry: Path) -> Path:
    partial = entry.with_suffix(".partial")
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir()
    _convert(adapter, bases, partial)
    (partial / _CHECKSUMS).write_text(json.dumps(_checksums(partial)))
    shutil.rmtree(entry, ignore_errors=True)
    return partial.rename(entry)


def _convert(adapter: Adapter, bases: str | Path | None, out: Path) -> None:
    if (adapter.folder / MATRIX_CONFIG).is_file():  # training has converted it
        for file in MATRIX_FILES:
            shutil.copyfile(adapter.folder / file, out / file)
        return
    # Imported here, so that a start from a warm cache loads neither onnx nor the hub client.
    from rasa_iur.models.bases import find_base
    from rasa_iur.models.convert import convert

    convert(find_base(adapter.base, bases), adapter.folder, out)


def _entry(fingerprint: str) -> Path:
    return cache_folder() / f"v{_FORMAT}-{fingerprint}"


def _checksums(folder: Path) -> dict[str, int]:
    sums = {}
    for path in folder.iterdir():
        if path.name != _CHECKSUMS and not path.name.startswith("."):
            with path.open("rb") as file:
                checksum = 0
                while block := file.read(1 << 20):
                    checksum = zlib.crc32(block, checksum)
            sums[path.name] = checksum
    return sums
