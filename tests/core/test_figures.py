import pytest

from rasa_iur import Reason
from tests.support.talk import proposing

PLANS = "B: There is Basic at $20, Plus, at $45, and Family for five people."
NUMBERED = "B: 1. Linen cover 2. Copper kettle 3. Wool rug"


@pytest.mark.parametrize(
    ("reply", "message", "output"),
    [
        (PLANS, "take the $45 one", "take Plus"),
        (PLANS, "is the 20 dollar plan monthly", "is Basic monthly"),
        (PLANS, "how much is the one for 5", "how much is Family"),
        (NUMBERED, "cancel 3", "cancel the Wool rug"),
    ],
)
def test_a_figure_gives_way_to_the_option_that_it_describes(reply, message, output):
    assert proposing(output, message, "show me", reply).rewrite == output


@pytest.mark.parametrize(
    ("reply", "message", "output"),
    [
        (PLANS, "take the $45 one", "take Basic"),  # another option's figure
        (PLANS, "take the $46 one", "take Plus"),
        (PLANS, "pay the 45 dollars", "pay Plus"),  # an amount
        (PLANS, "pay the 45 today", "pay Plus today"),
        (PLANS, "3 of the $45 ones", "Plus"),  # the quantity goes too
        (NUMBERED, "cancel 2", "cancel the Wool rug"),
        (PLANS, "order 2", "order Plus"),  # the list has no numbers
    ],
)
def test_any_other_figure_must_stay(reply, message, output):
    assert proposing(output, message, "show me", reply).reason is Reason.LOST_VALUE
