"""Picks that are worked out, and the other repairs of the model's output."""

import pytest

from rasa_iur import Reason
from tests.support.talk import proposing, talk

ROOMS = "B: Oak, Elm, Ash and Fir are free."
FLIGHTS = "B: SK12 at 14:05 for $310, DY7 at 06:40 for $280, BA4 at 09:15 for $199."


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([ROOMS, "book the second to last"], "book Ash"),
        ([ROOMS, "how big is the last but one"], "how big is Ash"),
        ([FLIGHTS, "book the earliest"], "book DY7"),
        (
            ["what payment types do you accept", "B: Visa and bank transfer.", "what about cheques"],
            "do you accept cheques",
        ),
        (
            ["the scanner is broken", "B: I opened ticket T-881.", "one for the projector as well"],
            "a ticket for the projector as well",
        ),
        (["pay my rent", "B: From the Current account or the Reserve account?", "The former."], "The Current account."),
    ],
)
def test_with_the_shipped_model(rewriter, lines, expected):
    assert talk(rewriter, *lines).rewrite == expected


@pytest.mark.parametrize(
    ("listed", "pointer", "guess", "expected"),
    [
        (ROOMS, "the third from last", "Oak", "Elm"),
        (ROOMS, "the penultimate one", "Fir", "Ash"),
        ("B: Sure, we have:\n1. Oak\n2. Elm\n3. Fir", "the next to last", "Fir", "Elm"),
        (FLIGHTS, "the cheapest", "SK12", "BA4"),
        (FLIGHTS, "the second cheapest one", "BA4", "DY7"),
        (FLIGHTS, "the most expensive option", "DY7", "SK12"),
        (FLIGHTS, "the latest", "BA4", "SK12"),
        ("B: Spin is at 12pm, Yoga at 7:30am and Boxing at 6pm.", "the earliest", "Spin", "Yoga"),
        ("B: Roth on 9 June, Amin on May 28 or Lee on 2 June.", "the soonest", "Roth", "Amin"),
        ("B: Loft is $1,200. Cabin is $950.", "the cheaper one", "Loft", "Cabin"),
        # Where the figures cannot be compared, the model's choice stands.
        ("B: Flex is $9 a month and Saver is $80 a year.", "the cheaper one", "Saver", "Saver"),
        ("B: Spin at 11:30 or Yoga at 1:15.", "the earlier one", "Spin", "Spin"),
        ("B: Roth on Monday at 4pm or Amin on Friday at 9am.", "the earlier one", "Roth", "Roth"),
        ("B: Roth on 28 December or Amin on 3 January.", "the earlier one", "Roth", "Roth"),
    ],
)
def test_a_wrong_guess_is_corrected(listed, pointer, guess, expected):
    assert proposing(f"book {guess} please", f"book {pointer} please", listed).rewrite == f"book {expected} please"


def test_a_wrong_guess_is_dropped_if_the_right_option_has_no_name():
    result = proposing("book Loft", "book the cheapest", "B: Loft is $95, or something plainer for $40.")
    assert (result.rewrite, result.reason) == ("book the cheapest", Reason.LOW_CONFIDENCE)


def test_a_restated_request_is_never_cut_down_to_a_name():
    lines = "what is the baggage allowance on BA4", FLIGHTS
    assert proposing("baggage allowance on SK12", "and the dearest", *lines).rewrite == "baggage allowance on SK12"
    assert proposing("baggage allowance on DY7", "and the dearest", *lines).rewrite == "and the dearest"


def test_a_position_that_is_a_listed_value_stays(rewriter):
    assert talk(rewriter, "a train to York", "B: First or second class?", "second").rewrite == "second"


def test_the_one_that_was_mentioned_keeps_its_id():
    assert (
        proposing("close ticket T-881", "close that one", "B: I opened ticket T-881.").rewrite == "close ticket T-881"
    )


def test_a_name_keeps_its_number():
    lines = "is the Aria 5 sold", "B: The Aria 5 is in stock."
    assert proposing("buy the Aria", "buy it", *lines).rewrite == "buy the Aria 5"
