import pytest
from nltk.translate.bleu_score import corpus_bleu

from rasa_iur.evaluation.report import report
from rasa_iur.evaluation.rows import Prediction, Row

# Message, reference and prediction. The expected values are those of RUN's scorer.
WORKED = [
    ("how old is he", "how old is alan turing", "how old is turing"),
    ("and the price ?", "and the price of the hotel ?", "of the hotel and the price ?"),
    ("book it", "book the red room", "book the the blue room"),
]
RIGHT, MISSED = ("book it", "book the room", "book the room"), ("book it", "book the room", "book it")


def rows(cases, per_dialogue=1, earlier=2):
    return [
        Row(index // per_dialogue, earlier, message, reference, None, Prediction(predicted))
        for index, (message, reference, predicted) in enumerate(cases)
    ]


@pytest.mark.parametrize(
    ("cases", "f1", "f2"),
    [
        (WORKED[:1], 66.67, 0),
        (WORKED[1:2], 100, 57.14),
        (WORKED[2:], 66.67, 28.57),
        (WORKED, 76.92, 35.29),
        ([*WORKED, ("thank you", "thank you", "thank you hotel")], 76.92, 35.29),
    ],
)
def test_restoration(cases, f1, f2):
    scores = report(rows(cases))
    assert (scores["restoration_f1"], scores["restoration_f2"]) == (f1, f2)


@pytest.mark.parametrize(("index", "name", "value"), [(0, "rougeL", 86.8), (1, "rougeL", 66.7), (2, "rouge1", 75.0)])
def test_rouge(index, name, value):
    assert report(rows([WORKED[index]]))[name] == pytest.approx(value, abs=0.05)


@pytest.mark.parametrize("order", [1, 2, 4])
def test_bleu_is_nltks(order):
    cases = [*WORKED, MISSED, ("hi", "hi", "hi"), ("x", "is the red room free today", "is the red room free")]
    references, predictions = [[case[1].split()] for case in cases], [case[2].split() for case in cases]
    wanted = 100 * corpus_bleu(references, predictions, [1 / order] * order)
    assert 0 < report(rows(cases))[f"bleu{order}"] == pytest.approx(wanted, abs=0.005)


def test_exact_match_ignores_case_and_spacing_and_creads_also_the_last_mark():
    scores = report(rows([("x", "Who's Ann?", "who 's ann ?"), ("x", "Ok . Call Ann .", "Ok. Call Ann")]))
    assert (scores["em"], scores["em_cread"]) == (50, 100)


def test_chinese_is_scored_by_character():
    scores = report(rows([("他多大", "图灵多大？", "图灵 多大?"), ("取消它", "取消订单", "取消订票")]))
    assert (scores["language"], scores["em"], scores["right"], scores["restoration_f1"]) == ("zh", 50, 50, 80)
    assert scores["rouge1"] == 87.5


@pytest.mark.parametrize("predicted", ["", ".", "...", "word " * 2000])
def test_a_useless_prediction_scores_nothing(predicted):
    scores = report(rows([("book it", "book the room", predicted)]))
    assert (scores["em"], scores["bleu4"], scores["rougeL"], scores["restoration_f1"], scores["wrong"]) == (
        0,
        0,
        0,
        0,
        100,
    )


def test_the_products_scores():
    follow_ups = [
        RIGHT,
        MISSED,
        ("book it", "book the Café", "Book my cafe!"),
        ("book it", "book a room", "book a car"),
    ]
    complete = [("thanks", "Thanks!", "thanks"), ("thanks", "thanks", "Thanks")]
    scores = report(rows(follow_ups + complete) + rows([MISSED], earlier=0))
    wanted = {"messages": 7, "follow_ups": 4, "complete": 2, "right": 50, "wrong": 25, "missed": 25, "changed": 50}
    assert {name: scores[name] for name in wanted} == wanted


def test_the_trackers_scores():
    row = Row(0, 2, "x", "x", ["Order 7731", "Friday"], Prediction("x", ["order 7731", "order", "refund"]))
    scores = report([row])
    assert (scores["tracker_p"], scores["tracker_r"], scores["tracker_f1"]) == (33.33, 50, 40)
    assert report(rows([RIGHT]))["tracker_f1"] is None


def test_intervals_match_the_binomial_and_widen_for_turns_that_fail_together():
    cases = [RIGHT] * 200 + [MISSED] * 200
    assert report(rows(cases))["intervals"]["right"] == pytest.approx([45.1, 54.9], abs=0.6)
    assert report(rows(cases, per_dialogue=4))["intervals"]["right"] == pytest.approx([40.2, 59.8], abs=1.3)
    assert report(rows([RIGHT] * 10))["intervals"]["right"] == [69.15, 100]
    assert report(rows([RIGHT, MISSED], per_dialogue=2))["intervals"]["right"] is None


def test_a_gain_is_paired():
    gain = report(rows([RIGHT] * 55 + [MISSED] * 45), baseline=rows([RIGHT] * 50 + [MISSED] * 50))["gain"]
    low, high = gain["intervals"]["right"]
    assert 0 < low < gain["right"] == 5 < high <= 10


def test_lengths_count_the_earlier_turns():
    scores = report([row for earlier in (10, 11, 30, 31, 50, 51) for row in rows([RIGHT], earlier=earlier)])
    sizes = {length: group["messages"] for length, group in scores["by_length"].items()}
    assert sizes == {"0-10": 1, "11-30": 2, "31-50": 2, "51+": 1}
