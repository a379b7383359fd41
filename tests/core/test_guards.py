import pytest

from rasa_iur import Reason
from tests.support.talk import proposing, talk

CONTEXT = "pay Katy Parrow for order 7731 on 8 May", "B: Evan Oslo has invoice 5520, due on 12 June, for the Gold card."


@pytest.mark.parametrize(
    ("message", "output", "reason"),
    [
        ("cancel it", "cancel the subscription", Reason.INVENTED_WORD),
        ("cancel it", "cancel order 7720", Reason.INVENTED_WORD),
        ("cancel it", "never cancel order 7731", Reason.INVENTED_WORD),
        ("pay him", "pay Katy Oslo", Reason.SPLICED_VALUE),
        ("cancel it", "cancel order 5520", Reason.SPLICED_VALUE),
        ("pay it then", "pay it on 8 June", Reason.SPLICED_VALUE),
        ("send her 40", "send Katy Parrow", Reason.LOST_VALUE),
        ("send her forty", "send Katy Parrow", Reason.LOST_VALUE),
        ("and order 7732", "pay for order 7731", Reason.LOST_VALUE),
        ("refund -5.50 on it", "refund 5.50 on order 7731", None),
        ("mail it to a@b.com", "mail invoice 5520 to Evan Oslo", Reason.LOST_VALUE),
        ('write "ship it" there', 'write "ship order 7731" there', Reason.LOST_VALUE),
        ("don't cancel it", "cancel order 7731", Reason.CHANGED_NEGATION),
        ("no, cancel it", "cancel order 7731", Reason.CHANGED_NEGATION),
        ("cancel it before shipping", "cancel order 7731 before", Reason.LOST_WORDS),
        ("what about cheques", "pay for order 7731", Reason.LOST_WORDS),
        ("is it possible to pay", "is invoice 5520 possible to pay", Reason.SMALL_TALK),
        ("i wnat a refund", "I want a refund.", Reason.NOTHING_ADDED),
        ("what are the fees on my card", "what are the fees on my Gold card", Reason.NOTHING_ADDED),
        ("when will my order be here", "when will my order 7731 be here", None),
        ("what is his number", "what is Evan Oslo's number", None),
        ("track the older one", "track order 7731", None),
        ("pay the 2nd one", "pay Evan Oslo", None),
        ("option 2 please", "Evan Oslo please", None),
        ("pay the shiny one", "pay the Gold card", None),
        ("und was kostet es bitte", "und was kostet order 7731 bitte", Reason.OTHER_LANGUAGE),
        ("cancélalo por favor", "cancel order 7731 por favor", Reason.OTHER_LANGUAGE),
        ("отмени его", "отмени order 7731", Reason.OTHER_LANGUAGE),
    ],
)
def test_each_guard_gives_its_reason(message, output, reason):
    result = proposing(output, message, *CONTEXT)
    assert result.reason is reason
    assert (result.rewrite == message) is (reason is not None)


def test_a_doubtful_rewrite_is_dropped_and_recorded():
    result = proposing("cancel order 7731", "cancel it", *CONTEXT, probability=0.05)
    assert (result.rewrite, result.reason, result.proposal) == ("cancel it", Reason.LOW_CONFIDENCE, "cancel order 7731")


PENSION = "tell me about the pension scheme", "B: The pension scheme matches up to 5%."


@pytest.mark.parametrize(
    "message",
    ["how is it going today", "hey, how's it going?", "ok that's great, thanks", "got it", "what time is it", "do it"],
)
def test_small_talk_stays(rewriter, message):
    result = talk(rewriter, *PENSION, message)
    assert (result.rewrite, result.reason) == (message, Reason.SMALL_TALK)


def test_a_stock_phrase_with_more_to_it_is_still_resolved(rewriter):
    assert "pension scheme" in talk(rewriter, *PENSION, "is it good for contractors").rewrite


@pytest.mark.parametrize(
    "prompt", ["Describe the problem in a sentence.", "What seems to be the issue?", "Please tell me what happened."]
)
def test_a_free_text_answer_stays(rewriter, prompt):
    lines = "my headset is faulty", "B: What is your e-mail?", "kim@example.com", f"B: {prompt}"
    result = talk(rewriter, *lines, "it crackles on calls")
    assert (result.rewrite, result.reason) == ("it crackles on calls", Reason.FORM_ANSWER)


def test_accents_and_emoji_survive(rewriter):
    assert (
        talk(rewriter, "can Zoë Łukasz join", "B: Zoë Łukasz is eligible.", "add her 👍").rewrite == "add Zoë Łukasz 👍"
    )


@pytest.mark.parametrize("message", ["取消它", "ألغه من فضلك", "annule-le s'il te plaît", "wann kommt es an"])
def test_other_languages_pass_through(rewriter, message):
    assert talk(rewriter, "where is order 7731", "B: It ships tomorrow.", message).rewrite == message


@pytest.mark.parametrize("offer", ["We'll give you the details of order 7731.", "I can add a note to order 7731."])
def test_the_bots_own_offer_is_no_request_for_free_text(offer):
    assert proposing("cancel order 7731", "cancel it", f"B: {offer}").rewrite == "cancel order 7731"
