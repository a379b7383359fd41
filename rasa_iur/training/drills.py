"""Generate English drills for the two follow-ups that small models learn slowest: picks and repeated requests."""

import random
from collections.abc import Sequence

import regex

from rasa_iur.core.words import keys_of
from rasa_iur.data import Dialogue
from rasa_iur.errors import DataError

_REPEAT_SHARE = 0.2
_MOST_OPTIONS = 5
_ORDINALS = (("first", "1st"), ("second", "2nd"), ("third", "3rd"), ("fourth", "4th"), ("fifth", "5th"))
_FROM_THE_END = (
    ("the last one", "the last option", "the final one", "the bottom one"),
    ("the second to last one", "the second to last", "the last but one", "the next to last one", "the penultimate one"),
    ("the third to last one", "the third from the end", "the last but two"),
)
_PRICE_PICKS = ("cheapest", "least expensive", "lowest priced"), ("most expensive", "priciest", "dearest")
_PRICE_PICKS_OF_TWO = ("cheaper", "less expensive"), ("more expensive", "pricier")
_TIME_PICKS, _TIME_PICKS_OF_TWO = (("earliest", "soonest"), ("latest",)), (("earlier",), ("later",))
_INTRODUCTIONS = ("I found these:", "Here are your options:", "I can offer", "These match:", "Sure. I see", "We have")
_QUESTIONS = ("Which one would you like?", "Which do you mean?", "Pick one.", "Anything else?", "")
_USES = (
    "{}", "{}", "{} please", "ok i will take {}", "Let's go with {}.", "tell me more about {}", "cancel {}",
    "Is {} still available?", "can u send me details on {}", "what does {} include", "i don't want {}", "book {}",
)  # fmt: skip
_REPLIES = ("Done.", "Sure, that's taken care of.", "Here is the information for {}.", "Nothing found for {}.")
_REPEATS = ("and {}?", "what about {}", "How about {}?", "{} instead", "{} too", "no i meant {}", "same for {}")
_VALUES = tuple(
    values.split(",")
    for values in (
        "monday,tuesday,wednesday,thursday,friday,saturday,sunday",
        "january,february,april,june,july,august,september,october,november,december",
        "today,tomorrow,tonight",
        "this week,next week,this month,next month,this weekend",
        "last week,last month,last year,yesterday",
        "my wife,my husband,my son,my daughter,my mum,my dad,my sister,my brother,my boss",
        "london,paris,lisbon,berlin,madrid,rome,tokyo,boston,chicago,denver,new york,seattle",
        "spain,france,italy,germany,japan,canada,mexico,india",
        "savings,checking",
        "euros,dollars,pounds,yen",
        "kitchen,bedroom,living room,garage,bathroom",
    )
)
_KIND_OF = {value: values for values in _VALUES for value in values}
_VALUE = regex.compile(r"(?i)(?<![\w'])\L<values>(?![\w'])", values=_KIND_OF)


def generate_drills(dialogues: Sequence[Dialogue], count: int, seed: int) -> list[Dialogue]:
    """Drills made of the dialogues' own key phrases and opening messages, so that no wording is learnt by heart."""
    if not count:
        return []
    rng = random.Random(seed)
    turns = [turn for dialogue in dialogues for turn in dialogue["turns"]]
    phrases = {tuple(keys_of(phrase)): phrase for turn in turns for phrase in turn.get("key_phrases", ())}
    things = sorted(
        phrase for keys, phrase in phrases.items() if keys and not regex.search(r",|\b(?:and|or)\b", phrase)
    )
    openings = [first["text"] for one in dialogues for first in one["turns"][:1] if first["speaker"] == "user"]
    requests = [text for text in openings if len(_VALUE.findall(text)) == 1]
    if len(things) < _MOST_OPTIONS or not openings:
        raise DataError(f"Drills are made from `key_phrases`, and the data has fewer than {_MOST_OPTIONS}.")
    drills = []
    for number in range(count):
        if requests and rng.random() < _REPEAT_SHARE:
            request, reply, message, rewrite = _repeat(rng.choice(requests), rng)
        else:
            request, (reply, message, rewrite) = rng.choice(openings), _pick(things, rng)
        said = [{"speaker": "user", "text": request}, {"speaker": "bot", "text": reply}]
        drills.append(
            {"id": f"drill-{number}", "turns": [*said, {"speaker": "user", "text": message, "rewrite": rewrite}]}
        )
    return drills


def _repeat(request: str, rng: random.Random) -> tuple[str, str, str, str]:
    (old,) = _VALUE.findall(request)
    new = rng.choice([value for value in _KIND_OF[old.lower()] if value != old.lower()])
    new = new.title() if old.istitle() else new
    return request, rng.choice(_REPLIES).format(old), rng.choice(_REPEATS).format(new), _VALUE.sub(new, request)


def _pick(things: Sequence[str], rng: random.Random) -> tuple[str, str, str]:
    """The bot's list, a message that points into it, and that message with the thing named."""
    options = rng.sample(things, rng.randint(2, _MOST_OPTIONS))
    (kind,) = rng.choices((_by_position, _by_label, _by_price, _by_time), (5, 2, 1.5, 1.5))
    listed, pointer, chosen = kind(options, rng)
    use = rng.choice(_USES)
    reply = f"{rng.choice(_INTRODUCTIONS)} {listed}. {rng.choice(_QUESTIONS)}".strip()
    return reply, use.format(pointer), use.format(options[chosen])


def _in_prose(items: Sequence[str], rng: random.Random) -> str:
    comma, last = rng.choice(((", ", " and "), (", ", ", and "), (", ", " or "), (", ", ", "), ("; ", "; ")))
    return comma.join(items[:-1]) + last + items[-1]


def _by_position(options: Sequence[str], rng: random.Random) -> tuple[str, str, int]:
    count = len(options)
    chosen = rng.randrange(count)
    from_end = count - 1 - chosen
    pointers = [f"the {rng.choice(_ORDINALS[chosen])}{noun}" for noun in (" one", " one", " option", "")]
    if chosen and from_end < len(_FROM_THE_END):
        pointers += _FROM_THE_END[from_end]
    if chosen == from_end:
        pointers += ["the middle one", "the one in the middle"]
    if count == 2:
        pointers.append(("the former", "the latter")[chosen])
    return _in_prose(options, rng), rng.choice(pointers), chosen


def _by_label(options: Sequence[str], rng: random.Random) -> tuple[str, str, int]:
    labels, mark, chosen = rng.choice(("12345", "ABCDE")), rng.choice(").:"), rng.randrange(len(options))
    listed = rng.choice((" ", "\n", ", ")).join(f"{labels[i]}{mark} {option}" for i, option in enumerate(options))
    words = ("option ", "number ", "#", "no. ") if labels.isdigit() else ("option ", "choice ")
    return listed, rng.choice(words) + labels[chosen], chosen


def _by_price(options: Sequence[str], rng: random.Random) -> tuple[str, str, int]:
    prices, form = rng.sample(range(3, 400), len(options)), rng.choice(("{} at ${}", "{} for £{}", "{} (€{})"))
    items = [form.format(*pair) for pair in zip(options, prices, strict=True)]
    return _in_prose(items, rng), *_extreme(prices, _PRICE_PICKS_OF_TWO if len(options) == 2 else _PRICE_PICKS, rng)


def _by_time(options: Sequence[str], rng: random.Random) -> tuple[str, str, int]:
    times = [divmod(minutes, 60) for minutes in rng.sample(range(6 * 60, 23 * 60, 15), len(options))]
    if rng.random() < 0.5:
        clocks = [f"{hour}:{minute:02}" for hour, minute in times]
    else:
        clocks = [f"{(hour - 1) % 12 + 1}:{minute:02} {'am' if hour < 12 else 'pm'}" for hour, minute in times]
    items = [f"{option} at {clock}" for option, clock in zip(options, clocks, strict=True)]
    minutes = [60 * hour + minute for hour, minute in times]
    return _in_prose(items, rng), *_extreme(minutes, _TIME_PICKS_OF_TWO if len(options) == 2 else _TIME_PICKS, rng)


def _extreme(values: Sequence[int], words: Sequence[Sequence[str]], rng: random.Random) -> tuple[str, int]:
    """A pointer to the lowest or the highest value, and that value's place."""
    highest = rng.random() < 0.5
    return f"the {rng.choice(words[highest])} one", values.index(max(values) if highest else min(values))
