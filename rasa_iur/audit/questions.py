"""Tell from a bot's words which form is asking for which slot. A dialogue holds only text."""

import re
from typing import NamedTuple

from rasa.shared.core.domain import Domain

_VARIABLE = re.compile(r"\{[^{}]+\}")


class Question(NamedTuple):
    form: str
    slot: str


class FormQuestions:
    def __init__(self, domain: Domain) -> None:
        self._patterns = [
            (Question(form, slot), _pattern(response["text"]))
            for form in domain.form_names
            for slot in domain.required_slots_for_form(form)
            for response in domain.responses.get(f"utter_ask_{form}_{slot}")
            or domain.responses.get(f"utter_ask_{slot}", ())
            if re.search(r"\w", _VARIABLE.sub("", response.get("text") or ""))
        ]

    def asked_by(self, text: str, form: str | None) -> Question | None:
        """Where forms share a question, it is taken for one of `form`, the last that was open."""
        found = [question for question, pattern in self._patterns if pattern.search(" ".join(text.split()))]
        return max(found, key=lambda question: question.form == form, default=None)


def _pattern(template: str) -> re.Pattern[str]:
    """The question may follow another sentence, and may be followed by the titles of its buttons."""
    parts = _VARIABLE.split(" ".join(template.split()))
    return re.compile(r"(?i)(?:^|[.!?] )" + r".{0,300}?".join(re.escape(part.strip()) for part in parts))
