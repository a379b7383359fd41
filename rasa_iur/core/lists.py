"""Split a bot's turn into the options that it lists, and read the figures that they can be ranked by."""

from collections.abc import Sequence

import regex

_MARKED_ITEM = regex.compile(r"(?:^|\n)\s*[-*•]\s+|(?:^|\s)(?:\d\d?|[A-Fa-f])[.)]\s+(?=\S)")
_SENTENCE_END = regex.compile(r"(?<!\b(?:Dr|Mr|Mrs|Ms|St|No))[.!?](?:\s+|$)|\n")
_SEPARATOR = regex.compile(r"(?:[,;]\s+(?:(?:and|or|then)\s+)?|\s+(?:and|or)\s+)(?![^(]*\))")

_PRICE = regex.compile(
    r"(?i)(?:(?<unit>\p{Sc})\s?(?<amount>\d[\d,]*(?:\.\d+)?)|(?<amount>\d[\d,]*(?:\.\d+)?)\s?(?<unit>\p{Sc}|usd|eur|gbp))"
    r"(?![\dk])(?:(?: a | an | per |/)(?<period>\p{L}+))?"
)
_CLOCK = regex.compile(r"(?i)\b(?<hour>\d\d?)(?::(?<minute>\d\d)\s?(?<half>[ap]m)?|\s?(?<half>[ap]m))\b")
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = rf"(?<month>{'|'.join(month.title() for month in _MONTHS)})[a-z]*"
_DATE = regex.compile(rf"\b(?:(?<day>\d\d?)(?:st|nd|rd|th)?(?: of)? {_MONTH}|{_MONTH} (?<day>\d\d?)(?:st|nd|rd|th)?)\b")
_DAY_NAME = regex.compile(r"(?i)\b(?:(?:mon|tue|wed|thu|fri|sat|sun)(?:[a-z]{0,3}day|s|rs)?|today|tonight|tomorrow)\b")
_HALF_YEAR_DAYS = 186


def listed_options(text: str) -> list[str]:
    """The items of a bulleted or numbered list, or else of the sentence that lists the most."""
    return max(_lists(text), key=len)


def numbered_options(text: str) -> dict[str, str]:
    """The items of a numbered list, by their numbers."""
    numbers = [marker.strip(" \n.)") for marker in _MARKED_ITEM.findall(text)]
    return dict(zip(numbers, _MARKED_ITEM.split(text)[1:], strict=True)) if len(numbers) > 1 else {}


def clauses(text: str) -> list[str]:
    """Options with a figure each may also have a sentence each."""
    return [item for items in _lists(text) for item in items]


def _lists(text: str) -> list[list[str]]:
    """One bulleted or numbered list, or else the parts of each sentence."""
    marked = _MARKED_ITEM.split(text)[1:]
    return [marked] if len(marked) > 1 else [_SEPARATOR.split(sentence) for sentence in _SENTENCE_END.split(text)]


def prices(options: Sequence[str]) -> dict[int, float]:
    """Each option's price by its index; nothing unless all are in one currency and for one period."""
    found = {index: list(_PRICE.finditer(option)) for index, option in enumerate(options)}
    matches = [match for each in found.values() for match in each]
    periods = {match["period"] for match in matches} - {None}
    unpriced = any("free" in option.lower().split() for option in options)
    if unpriced or len(periods) > 1 or len({m["unit"] for m in matches}) > 1 or any(len(f) > 1 for f in found.values()):
        return {}
    return {index: float(each[0]["amount"].replace(",", "")) for index, each in found.items() if each}


def moments(options: Sequence[str]) -> dict[int, float]:
    """Each option's date and time as one number; nothing where their order is open to doubt."""
    dates = {index: match for index, option in enumerate(options) if (match := _DATE.search(option))}
    clocks = {index: match for index, option in enumerate(options) if (match := _CLOCK.search(option))}
    days = {index: 31 * _MONTHS.index(date["month"].lower()) + int(date["day"]) for index, date in dates.items()}
    if len(set(days.values())) == len(days) > 1:
        # December and January may lie in different years.
        return (
            {i: float(day) for i, day in days.items()}
            if max(days.values()) - min(days.values()) < _HALF_YEAR_DAYS
            else {}
        )
    named_days = {name[:3].lower() for option in options for name in _DAY_NAME.findall(option)}
    if len(named_days) > 1 or len(set(days.values())) > 1:
        return {}
    if all(clock["half"] for clock in clocks.values()):
        offsets = {index: 12 * (clock["half"].lower() == "pm") for index, clock in clocks.items()}
        return {i: int(c["hour"]) % 12 + offsets[i] + int(c["minute"] or 0) / 60 for i, c in clocks.items()}
    round_the_clock = any(int(clock["hour"]) > 12 or clock["hour"][0] == "0" for clock in clocks.values())
    if round_the_clock and not any(clock["half"] for clock in clocks.values()):
        return {index: int(clock["hour"]) + int(clock["minute"]) / 60 for index, clock in clocks.items()}
    return {}
