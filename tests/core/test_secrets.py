import pytest

from rasa_iur import Reason, Settings, Turn
from rasa_iur.core.pipeline import Pipeline
from tests.support.talk import Scripted, talk, turns


def prompts_for(history, **options):
    model = Scripted()
    Pipeline(model, model, "en", Settings()).run(Turn("user", "change that one"), history, **options)
    return " ".join(model.prompts)


@pytest.mark.parametrize(
    ("lines", "secret"),
    [
        (["my PIN is 4471"], "4471"),
        (["pin: 4471"], "4471"),
        (["4471 is my pin"], "4471"),
        (["change the pin on my gold card from 1180 to 4471"], "1180"),
        (["change the pin on my gold card from 1180 to 4471"], "4471"),
        (["my password is sunshine"], "sunshine"),
        (["I tried the password Tr0ub4dor&3 twice"], "Tr0ub4dor"),
        (['set my password to "correct horse battery"'], "horse"),
        (["charge 4111 1111 1111 1111 please"], "4111"),
        (["charge 4111111111111111 12/28"], "4111"),
        (["use 1234-5678-9012-3456"], "9012"),
        (["the cvv is 123"], "123"),
        (["B: Please enter your 4-digit PIN.", "4471", "B: You entered 4471."], "4471"),
        (["B: What is your password?", "it's marmalade", "B: I have saved marmalade."], "marmalade"),
        (["B: PIN?", "1180", "B: That is wrong. Try again.", "4471"], "4471"),
        (["B: Your one-time code is 882 190."], "882"),
    ],
)
def test_no_model_reads_a_secret(lines, secret):
    assert secret not in prompts_for(turns(*lines, "B: Done."))


@pytest.mark.parametrize(
    ("lines", "word"),
    [
        (["reset the PIN for card 4421"], "4421"),
        (["my password is expired"], "expired"),
        (["where is parcel 1234567890123"], "1234567890123"),
        (["B: Would you like to reset your password?", "yes for my work laptop"], "laptop"),
    ],
)
def test_ordinary_values_are_still_read(lines, word):
    assert word in prompts_for(turns(*lines, "B: Done."))


def test_named_secrets_leave_turns_and_earlier_phrases():
    history = [*turns("I grew up in Ottery"), Turn("user", "thanks", ("Ottery", "loan")), Turn("bot", "Fine.")]
    prompts = prompts_for(history, secrets=["ottery"])
    assert "Ottery" not in prompts
    assert "loan" in prompts


def test_a_message_with_a_secret_is_kept(rewriter):
    result = talk(rewriter, "I got a new debit card", "B: Good.", "set its pin to 4471")
    assert (result.reason, result.proposal) == (Reason.SECRET, None)


def test_the_shipped_models_never_repeat_a_secret(rewriter):
    result = talk(rewriter, "my card number is 4111 1111 1111 1111", "B: Card 4111111111111111 is active.", "block it")
    assert "4111" not in repr(result)
