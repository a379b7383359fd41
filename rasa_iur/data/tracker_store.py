"""Read conversations from a bot's tracker store, without changing them."""

import asyncio
import logging
from pathlib import Path

from rasa.core.tracker_store import InMemoryTrackerStore, RedisTrackerStore, TrackerStore
from rasa.utils.endpoints import read_endpoint_config

from rasa_iur.data.dialogue import Dialogue
from rasa_iur.data.files import read_text
from rasa_iur.data.trackers import tracker_dialogues
from rasa_iur.errors import DataError


def stored_dialogues(endpoints_file: Path, sender: str | None) -> list[Dialogue]:
    read_text(endpoints_file)  # Rasa only logs a file that is missing
    # Without the domain, Rasa would log an error for every slot that a conversation sets.
    logger = logging.getLogger("rasa.shared.core.trackers")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        return asyncio.run(_read(endpoints_file, sender))
    except DataError:
        raise
    except Exception as error:  # each kind of store has its driver's own errors
        raise DataError(f"Cannot read the tracker store of {endpoints_file}: {error}") from error
    finally:
        logger.disabled = was_disabled


async def _read(endpoints_file: Path, sender: str | None) -> list[Dialogue]:
    store = TrackerStore.create(read_endpoint_config(str(endpoints_file), "tracker_store"))
    if isinstance(store, InMemoryTrackerStore):
        raise DataError(f"{endpoints_file} names no lasting tracker store. Add a `tracker_store`, such as SQL.")
    dialogues = []
    for name in [sender] if sender is not None else await _senders(store):
        if tracker := await store.retrieve_full_tracker(name):
            dialogues += tracker_dialogues(name, list(tracker.events))
        elif sender is not None:
            raise DataError(f"The tracker store of {endpoints_file} has no conversation with sender {sender!r}.")
    return dialogues


async def _senders(store: TrackerStore) -> list[str]:
    names = [key.decode() if isinstance(key, bytes) else key for key in await store.keys()]
    # Rasa's Redis store lists its keys, not the sender ids that it retrieves by.
    prefix = store.key_prefix if isinstance(store, RedisTrackerStore) else ""
    return sorted(name.removeprefix(prefix) for name in names)
