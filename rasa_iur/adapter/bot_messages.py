"""What a bot message said and offered, whether as text, buttons, quick replies or a carousel."""

from collections.abc import Iterator
from typing import Any

from rasa.shared.core.events import BotUttered

_LISTS = ("buttons", "quick_replies", "elements")
_WRAPPERS = ("attachment", "payload", "custom", "data")


def spoken_text(event: BotUttered) -> str:
    """The message's text, followed by the titles of what it offers as a list."""
    titles = [str(item["title"]) for item in _items(event.data)]
    listed = f"{', '.join(titles[:-1])} or {titles[-1]}." if len(titles) > 1 else "".join(titles)
    return f"{event.text or ''} {listed}".strip()


def titles_by_payload(event: BotUttered) -> dict[str, str]:
    """What each click says. A card's button counts by the card's title too, as "Buy" alone names nothing."""
    titles = {}
    for item in _items(event.data):
        titles[str(item.get("payload", ""))] = str(item["title"])
        for button in _items(item):
            titles[str(button.get("payload", ""))] = f"{button['title']} {item['title']}"
    titles.pop("", None)
    return titles


def _items(data: object) -> Iterator[dict[str, Any]]:
    if not isinstance(data, dict):
        return
    for name in (*_LISTS, *_WRAPPERS):
        value = data.get(name)
        if isinstance(value, list):
            yield from (item for item in value if isinstance(item, dict) and item.get("title"))
        else:
            yield from _items(value)
