"""An OpenAI-compatible chat endpoint, with errors that never show the key."""

import os
from dataclasses import dataclass
from typing import Any, NamedTuple

import openai

from rasa_iur.errors import RasaIurError, SettingsError
from rasa_iur.labelling.questions import Question

KEY_VARIABLE = "OPENAI_API_KEY"
_SHOWN_CHARACTERS = 300
_ADVICE = {
    401: f"Check {KEY_VARIABLE}.",
    403: f"Check that the key in {KEY_VARIABLE} may use this model.",
    404: "Check --llm, and --base-url, which usually ends in /v1.",
    429: "Lower --requests-per-minute or --workers, or check the account's quota.",
}


class EndpointError(RasaIurError):
    """No request will succeed until the user changes something."""


class RequestError(RasaIurError):
    """One request failed, and the next may not."""


class Reply(NamedTuple):
    text: str
    prompt_tokens: int
    answer_tokens: int


@dataclass(frozen=True)
class EndpointOptions:
    base_url: str
    llm: str
    retries: int
    timeout: float
    schema: bool
    temperature: float | None
    max_tokens: int | None


class Endpoint:
    """The client retries by itself, and waits for as long as a server's Retry-After asks."""

    def __init__(self, options: EndpointOptions) -> None:
        self._options = options
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise SettingsError(f"{KEY_VARIABLE} holds a line break or a character that no key has. Set it again.")
        # The client insists on a key, which a local server does not need.
        self._client = openai.OpenAI(
            base_url=options.base_url, api_key=self._key or "none", max_retries=options.retries, timeout=options.timeout
        )

    def ask(self, question: Question) -> Reply:
        # The causes are cut off because a server may repeat the key in its answer.
        try:
            completion = self._client.chat.completions.create(
                model=self._options.llm, messages=question.messages, **self._parameters(question)
            )
        except openai.APITimeoutError:
            raise RequestError(f"No answer within {self._options.timeout:g} s. Raise --timeout.") from None
        except openai.APIConnectionError:
            raise EndpointError("Cannot reach the endpoint. Check --base-url, and that the server runs.") from None
        except openai.APIStatusError as error:
            said = error.response.text.replace(self._key, "[key]") if self._key else error.response.text
            cause = f"The endpoint answered {error.status_code}: {' '.join(said.split())[:_SHOWN_CHARACTERS]}"
            if advice := _ADVICE.get(error.status_code):
                raise EndpointError(f"{cause} {advice}") from None
            raise RequestError(cause) from None
        except ValueError:
            raise RequestError("The endpoint's answer is not JSON.") from None
        if not getattr(completion, "choices", None):
            raise RequestError("The endpoint's answer is not a chat completion. Check --base-url.")
        usage = completion.usage
        tokens = (usage.prompt_tokens or 0, usage.completion_tokens or 0) if usage else (0, 0)
        return Reply(completion.choices[0].message.content or "", *tokens)

    def _parameters(self, question: Question) -> dict[str, Any]:
        """Only what was asked for is sent, as each server refuses some parameter."""
        options = self._options
        shape = {"type": "json_schema", "json_schema": {"name": "labels", "strict": True, "schema": question.schema}}
        parameters = {
            "response_format": shape if options.schema else None,
            "temperature": options.temperature,
            "max_completion_tokens": options.max_tokens,
        }
        return {name: value for name, value in parameters.items() if value is not None}
