"""Have an LLM label dialogues with key phrases and rewrites.

Sends each dialogue, after the labelling rules and some worked examples, to an
OpenAI-compatible endpoint, and writes JSON Lines that `train` and `evaluate`
read. Malformed and ungrounded answers are dropped and counted. The key, if
the endpoint needs one, is read from OPENAI_API_KEY.

  rasa-iur label chats.jsonl --out labelled.jsonl \\
      --base-url http://localhost:8080/v1 --llm NAME

Answers are kept in OUT.answers, so the same command resumes a run that was
stopped. The exit status is 1 if some dialogues are still unanswered.
"""

import argparse
import json
import os
from collections import Counter
from dataclasses import fields
from pathlib import Path

from rasa_iur.cli.extras import require_extra
from rasa_iur.core.settings import check_number
from rasa_iur.errors import DataError, SettingsError

_RANGES = {
    "tau": (0, 20),
    "workers": (1, 256),
    "requests_per_minute": (1, 1_000_000),
    "retries": (0, 100),
    "timeout": (1, 86_400),
    "temperature": (0, 2),
    "max_tokens": (1, 1_000_000),
}
_SUMMARY = """\
Dialogues: {labelled} labelled, {already_labelled} already labelled, {malformed} dropped as malformed, \
{unanswered} unanswered
Messages: {rewrites} rewritten, {complete} complete, {ungrounded_rewrites} rewrites dropped as ungrounded
Key phrases: {phrases} kept, {ungrounded_phrases} dropped as ungrounded
This run: {answers} answers, {failures} failed requests, {prompt_tokens} prompt tokens, {answer_tokens} answer tokens"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", type=Path, help="dialogues, Rasa test stories or exported trackers")
    add("--out", metavar="FILE", type=Path, required=True, help="where the labelled dialogues go, as .jsonl")
    add("--llm", metavar="NAME", required=True, help="the model's name at the endpoint")
    add("--base-url", metavar="URL", help="the endpoint, usually ending in /v1 (default: OPENAI_BASE_URL)")
    add("--examples", metavar="FILE", type=Path, help="labelled dialogues to choose the worked examples from")
    add("--tau", metavar="N", type=int, default=5, help="worked examples in each request (default: %(default)s)")
    add("--retry-malformed", action="store_true", help="ask again where an earlier run's answer was malformed")
    add = parser.add_argument_group("requests").add_argument
    add("--workers", metavar="N", type=int, default=4, help="requests at a time (default: %(default)s)")
    add("--requests-per-minute", metavar="N", type=float, help="start no more requests than this")
    add("--retries", metavar="N", type=int, default=6, help="after a rate limit or a fault (default: %(default)s)")
    add("--timeout", metavar="S", type=float, default=600, help="seconds to wait for an answer (default: %(default)s)")
    add("--temperature", metavar="N", type=float, help="for sampling (default: the server's)")
    add("--max-tokens", metavar="N", type=int, help="the longest answer (default: the server's)")
    add("--no-schema", dest="schema", action="store_false", help="for a server that does not take a JSON schema")


def run(arguments: argparse.Namespace) -> int:
    # There is no default endpoint: conversations go only where the user says.
    arguments.base_url = arguments.base_url or os.environ.get("OPENAI_BASE_URL", "")
    _check_options(arguments)
    require_extra("label", "openai")
    from rasa_iur.data import read_dialogues
    from rasa_iur.labelling.asking import Asker
    from rasa_iur.labelling.endpoint import Endpoint, EndpointOptions
    from rasa_iur.labelling.examples import SHIPPED, read_examples
    from rasa_iur.labelling.job import Job
    from rasa_iur.labelling.journal import Journal

    if not (dialogues := read_dialogues(arguments.file)):
        raise DataError(f"{arguments.file} holds no dialogues.")
    examples = read_examples(arguments.examples or SHIPPED, arguments.tau)
    endpoint = Endpoint(EndpointOptions(**{f.name: getattr(arguments, f.name) for f in fields(EndpointOptions)}))
    try:
        journal = Journal(Path(f"{arguments.out}.answers"), arguments.llm)
    except OSError as error:
        raise SettingsError(f"Cannot write {error.filename}: {error.strerror}. Choose another --out.") from error
    job = Job(dialogues, examples, journal)
    asker = Asker(endpoint, journal, arguments.workers, arguments.requests_per_minute)
    try:
        asker.ask(job.open_questions(arguments.retry_malformed))
    finally:
        labelled, tally = job.labelled(arguments.llm)
        if labelled:
            lines = (json.dumps(dialogue, ensure_ascii=False) + "\n" for dialogue in labelled)
            arguments.out.write_text("".join(lines), encoding="utf-8", errors="backslashreplace")
        _print_summary(tally + asker.spent, arguments.out if labelled else None)
    return 1 if tally["unanswered"] or not labelled else 0


def _check_options(arguments: argparse.Namespace) -> None:
    if not arguments.base_url.startswith(("http://", "https://")):
        raise SettingsError("Give the endpoint as --base-url or OPENAI_BASE_URL, such as http://localhost:8080/v1.")
    for name, (low, high) in _RANGES.items():
        if (value := getattr(arguments, name)) is not None:
            check_number(f"--{name.replace('_', '-')}", value, low, high)
    if arguments.out.resolve() in [path.resolve() for path in (arguments.file, arguments.examples) if path]:
        raise SettingsError(f"--out would overwrite {arguments.out}. Name another file.")
    if arguments.out.suffix != ".jsonl" or arguments.out.is_dir():
        raise SettingsError(f"--out is {arguments.out}. Name a file that ends in .jsonl.")


def _print_summary(counts: Counter[str], written: Path | None) -> None:
    print(_SUMMARY.format_map(counts))
    print(f"Wrote {written}." if written else "Nothing was written.")
    if counts["unanswered"]:
        print("Run the command again to ask for the rest.")
