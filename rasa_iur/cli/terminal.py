"""Print text that others wrote."""

import regex

# Control characters could move the cursor or recolour the terminal, and direction overrides could reorder a line.
_ACTIVE = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]")


def as_text(text: str) -> str:
    """On one line, with anything that a terminal would act on spelled out."""
    return _ACTIVE.sub(lambda match: " " if match[0] in "\t\n\r" else ascii(match[0])[1:-1], text)
