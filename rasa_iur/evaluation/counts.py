"""What one row adds to each score. Every score is a function of these sums, so resampling is cheap."""

from nltk import ngrams
from nltk.translate.bleu_score import modified_precision
from rouge import Rouge

from rasa_iur.evaluation.rows import Row
from rasa_iur.evaluation.tokens import cread_tokens, paper_tokens, plain_words

Counts = dict[str, float]
BLEU_ORDERS, RESTORATION_ORDERS = (1, 2, 3, 4), (1, 2, 3)
# Part of the definition of "right", so it does not follow the word lists of the guards.
_SMALL_WORDS = frozenset(
    "a an the my your our his her their its of for to in on at with from about and or is are was be do does did "
    "s it that this i me by as".split()
)
_ROUGE = Rouge()
_MAX_ROUGE_TOKENS = 300  # the library recurses once a token


def counts_of(row: Row, language: str) -> Counts:
    message, reference, predicted = (
        paper_tokens(text, language) for text in (row.message, row.reference, row.prediction.rewrite)
    )
    return {
        "messages": 1,
        "em": predicted == reference,
        "em_cread": cread_tokens(row.prediction.rewrite) == cread_tokens(row.reference),
        **_bleu(reference, predicted),
        **_rouge(reference, predicted),
        **_restoration(message, reference, predicted),
        **_outcome(row),
        **_tracking(row),
    }


def _bleu(reference: list[str], predicted: list[str]) -> Counts:
    counts: Counts = {"reference_tokens": len(reference), "predicted_tokens": len(predicted)}
    for order in BLEU_ORDERS:
        precision = modified_precision([reference], predicted, order)
        counts |= {f"bleu{order}_shared": precision.numerator, f"bleu{order}_predicted": precision.denominator}
    return counts


def _rouge(reference: list[str], predicted: list[str]) -> Counts:
    texts = [" ".join(tokens[:_MAX_ROUGE_TOKENS]) for tokens in (predicted, reference)]
    if not all(text.strip(".") for text in texts):
        return {}
    (scores,) = _ROUGE.get_scores(*texts)
    precision, recall = scores["rouge-l"]["p"], scores["rouge-l"]["r"]
    # The papers used release 0.3.2, whose F for ROUGE-L has beta = P / R.
    longest = precision * recall * (precision**2 + recall**2) / (precision**3 + recall**3) if precision else 0
    return {"rouge1": scores["rouge-1"]["f"], "rouge2": scores["rouge-2"]["f"], "rougeL": longest}


def _restoration(message: list[str], reference: list[str], predicted: list[str]) -> Counts:
    """Distinct n-grams that hold a word which the message lacks. A reference without one is skipped."""
    typed = set(message)
    counts: Counts = {}
    for order in () if typed.issuperset(reference) else RESTORATION_ORDERS:
        wanted, got = ({n for n in ngrams(text, order) if not typed.issuperset(n)} for text in (reference, predicted))
        counts |= _overlap(f"restoration{order}", wanted, got)
    return counts


def _outcome(row: Row) -> Counts:
    """A dialogue's first message is left out: there is nothing to rewrite it from."""
    if not row.earlier_turns:
        return {}
    wanted, kept = plain_words(row.reference), row.prediction.rewrite == row.message
    if wanted == plain_words(row.message):
        return {"complete": 1, "changed": not kept}
    right = set(plain_words(row.prediction.rewrite)) - _SMALL_WORDS == set(wanted) - _SMALL_WORDS
    return {"follow_ups": 1, "missed" if kept else "right" if right else "wrong": 1}


def _tracking(row: Row) -> Counts:
    if row.reference_phrases is None or row.prediction.phrases is None:
        return {}
    wanted, got = ({tuple(plain_words(p)) for p in side} for side in (row.reference_phrases, row.prediction.phrases))
    return _overlap("tracker", wanted, got)


def _overlap(name: str, wanted: set[tuple[str, ...]], got: set[tuple[str, ...]]) -> Counts:
    return {f"{name}_shared": len(wanted & got), f"{name}_predicted": len(got), f"{name}_reference": len(wanted)}
