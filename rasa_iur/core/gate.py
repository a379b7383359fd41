"""Put a small rewriter in front of a large one."""

from dataclasses import dataclass, replace

from rasa_iur.core.model import Answer, Request, TextModel

_SETTLED = 0.9  # the gate's keep probability from which the large model is not asked


@dataclass(frozen=True)
class GatedModel:
    """The gate keeps the plainly complete messages. For the rest, its rewrite is the model's draft."""

    gate: TextModel
    model: TextModel

    def can_write(self, word: str) -> bool:
        return self.model.can_write(word)

    def answer(self, request: Request) -> Answer:
        threshold = request.empty_threshold
        if threshold is None or threshold >= 1:  # keeping is not in question
            return self.model.answer(request)
        first = self.gate.answer(replace(request, beams=1, empty_threshold=max(_SETTLED, threshold)))
        return self.model.answer(replace(request, draft=first.text)) if first.text else first
