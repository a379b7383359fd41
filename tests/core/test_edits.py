import pytest

from rasa_iur import Edit
from rasa_iur.core.edits import apply_edits, typed_span
from tests.support.talk import proposing

CONTEXT = "where is order 7731 for Zoë Łukasz, ref aB-9_x", "B: The balance of the Café Plus (annual) plan is ₹500."


@pytest.mark.parametrize(
    ("message", "output", "expected"),
    [
        ("  cancel it \n", "cancel order 7731", "  cancel order 7731 \n"),
        ("cancel\nit\nplease", "cancel order 7731 please", "cancel\norder 7731\nplease"),
        ("CANCEL it!!", "cancel order 7731.", "CANCEL order 7731!!"),
        ("cancel it👍", "cancel order 7731", "cancel order 7731👍"),
        ("cancel that 😬 one", "cancel order 7731", "cancel 😬 order 7731"),
        ("call her", "call Zoe Lukasz", "call Zoë Łukasz"),
        ("quote it", "quote ref AB-9_X", "quote ref aB-9_x"),
        ("refund that", "refund the 500", "refund the ₹500"),
        ("renew it", "renew Cafe Plus (annual)", "renew Café Plus (annual)"),
        ("what is her number", "what is Zoe's number", "what is Zoë's number"),
        ("how much? thanks", "how much is order 7731? thanks", "how much is order 7731? thanks"),
        ("ok, gone?", "ok, is order 7731 gone?", "ok, is order 7731 gone?"),
        ('"premium" too', 'the balance of "premium" too', 'the balance of "premium" too'),
        ("and, savings?", "savings balance?", "savings balance?"),
        ("savings too.", "balance of savings.", "balance of savings."),
        ("cancle it", "cancel order 7731", "cancle order 7731"),
        ("balnce of it", "balance of order 7731", "balnce of order 7731"),
        ("bot: cancel it | now", "bot; cancel order 7731 / now", "bot: cancel order 7731 | now"),
    ],
)
def test_only_the_edited_words_change(message, output, expected):
    assert proposing(output, message, *CONTEXT).rewrite == expected


@pytest.mark.parametrize(
    ("message", "edits", "entity", "typed", "from_context"),
    [
        ("cancel it", [Edit(7, 9, "order 7731")], "7731", "it", True),
        ("cancel it today", [Edit(7, 9, "order 7731")], "today", "today", False),
        ("today cancel it", [Edit(13, 15, "order 7731")], "today", "today", False),
        ("how much?", [Edit(8, 8, " is Gold")], "Gold", "much", True),
        ("Friday?", [Edit(0, 0, "fly to Rome on ")], "Rome", "Friday", True),
        ("Friday?", [Edit(0, 0, "fly to Rome on ")], "Friday", "Friday", False),
        ("and York too", [Edit(0, 4, ""), Edit(8, 12, "")], "York", "York", False),
        ("the second one", [Edit(4, 14, "Gold card")], "Gold", "the second one", True),
        ("at 5 then", [Edit(4, 4, " pm")], "5 pm", "5", True),
    ],
)
def test_spans_map_back_to_the_typed_text(message, edits, entity, typed, from_context):
    start = apply_edits(message, edits).index(entity)
    span = typed_span(message, edits, start, start + len(entity))
    assert (message[span.start : span.end], span.from_context) == (typed, from_context)


@pytest.mark.parametrize(
    ("reply", "message", "output"),
    [
        ("B: Try Clayton Creek Apartments.", "visit this apartment", "visit Clayton Creek Apartments"),
        ("B: Toni Braxton sang with The Braxtons.", "play her album", "play Toni Braxton's album"),
    ],
)
def test_a_name_is_not_bent_towards_a_similar_word(reply, message, output):
    assert proposing(output, message, "hello", reply).rewrite == output
