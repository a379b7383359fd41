from rasa_iur import Settings, Turn
from rasa_iur.core.model import Answer
from rasa_iur.core.pipeline import Pipeline
from tests.support.talk import Scripted

OFFER = "Pedal Perks takes the price out of your wages, and Flexi Loan spreads it over a year."
ASIDE = [Turn("user", "when are you open", ()), Turn("bot", "We are open from nine until six on every weekday.")]
HISTORY = [
    Turn("user", "how can i pay", ()),
    Turn("bot", OFFER),
    Turn("user", "i see", ("Pedal Perks", "Flexi Loan")),
    *ASIDE * 20,
]
MESSAGE = "who signs for the salary thing"


def prompts_for(output, probability, history=HISTORY, **settings):
    model = Scripted(output, probability)
    Pipeline(None, model, "en", Settings(**settings)).run(Turn("user", MESSAGE), history)
    return model.prompts


def test_a_guess_is_asked_again_with_the_turn_that_introduced_each_phrase():
    for guess in (("who signs for Flexi Loan", 0.99), ("who signs for the weekday", 0.3)):
        assert [OFFER in prompt for prompt in prompts_for(*guess)] == [False, True]


def test_nothing_else_costs_a_second_call():
    assert len(prompts_for("", 0.5)) == 1
    assert len(prompts_for("who signs for the weekday", 0.9)) == 1
    assert len(prompts_for("who signs for Flexi Loan", 0.3, HISTORY[:5])) == 1
    assert len(prompts_for("who signs for Flexi Loan", 0.3, window="recent")) == 1


def test_the_second_answer_stands():
    class Reader(Scripted):
        def answer(self, request):
            return Answer(f"who signs for {'Pedal Perks' if OFFER in request.prompt else 'Flexi Loan'}", 0.9, 0.01)

    result = Pipeline(None, Reader(), "en", Settings()).run(Turn("user", MESSAGE), HISTORY)
    assert result.rewrite == "who signs for Pedal Perks"
    assert OFFER in [turn.text for turn in result.window]
