"""What `rasa-iur check` looks at. Each finding that is not fine says how to mend it."""

import platform
import shlex
import statistics
import time
from collections.abc import Generator, Iterator
from importlib.metadata import distributions, requires, version
from pathlib import Path
from typing import Literal, NamedTuple

from packaging.requirements import Requirement

from rasa_iur.adapter.options import MODE_VARIABLE, Options, mode_override
from rasa_iur.core.turns import Turn
from rasa_iur.errors import RasaIurError
from rasa_iur.models.cache import CACHE_VARIABLE, cache_folder
from rasa_iur.models.converted import ConvertedModel, ModelIdentity
from rasa_iur.models.folder import SHIPPED_MODELS, ModelFolder
from rasa_iur.project.files import ProjectFiles
from rasa_iur.project.rasa_setup import INSTALL_RASA, has_rasa, set_up_rasa

_TRIAL_HISTORY = Turn("user", "where is order 7731"), Turn("bot", "Order 7731 ships tomorrow.")
_TRIAL_MESSAGE = "cancel it"
_TRIALS = 3


class Finding(NamedTuple):
    status: Literal["ok", "warning", "fault"]
    subject: str
    text: str


def check_all(project: ProjectFiles, model: str) -> Iterator[Finding]:
    """`model` is the one to try where there is no project to name one."""
    yield from _versions()
    options: Options | None = Options(model=model)
    if project.config is None:
        yield Finding("warning", "project", "There is no config.yml here, so only the installation is checked.")
    elif not has_rasa():
        yield Finding("fault", "project", f"Rasa is not installed. {INSTALL_RASA}")
    else:
        set_up_rasa()
        options = yield from _project(project, project.config)
    if options:
        yield from _model(options)


def _versions() -> Iterator[Finding]:
    rasa = _installed("rasa") or _installed("rasa-pro")
    found = f"rasa-iur {version('rasa-iur')}, Rasa {rasa or 'not installed'}, Python {platform.python_version()}"
    if rasa and not rasa.startswith("3.6."):
        yield Finding("warning", "versions", f"{found}. Only Rasa 3.6 is tested. {INSTALL_RASA}")
    else:
        yield Finding("ok", "versions", found)
    for needed in map(Requirement, requires("rasa-iur") or ()):
        installed = _installed(needed.name)
        if not needed.marker and not (installed and needed.specifier.contains(installed, prereleases=True)):
            yield Finding(
                "fault", "versions", f"{needed.name} is {installed or 'missing'}. Run `pip install '{needed}'`."
            )


def _installed(package: str) -> str | None:
    return next((found.version for found in distributions(name=package)), None)


def _project(project: ProjectFiles, config: Path) -> Generator[Finding, None, Options | None]:
    from rasa_iur.adapter.project_checks import check_domain
    from rasa_iur.project.pipeline_check import checked_settings, trained_settings
    from rasa_iur.project.slot_edit import load_domain

    try:
        settings, language = checked_settings(config)
        yield Finding("ok", "pipeline", f"The rewriter is first and the finisher last in {config}.")
        options = Options.read(settings)
        running = Options.read(settings | mode_override())
    except RasaIurError as error:
        yield Finding("fault", "pipeline", str(error))
        return None
    if running.mode != "on":
        source = f"Unset {MODE_VARIABLE}" if mode_override() else "Write `mode: on`"
        yield Finding("warning", "mode", f"The mode is {running.mode}, so no rewrite is used. {source} to use them.")
    if options.model.lower() in SHIPPED_MODELS and not language.lower().startswith("en"):
        advice = "The shipped models read English. Train one for your language, and name its folder as `model`."
        yield Finding("warning", "language", f"The bot's language is {language}. {advice}")
    try:
        if project.domain:
            check_domain(load_domain(project.domain), options)
            yield Finding("ok", "slot", f"`{options.slot}` is in {project.domain}.")
        else:
            yield Finding(
                "warning", "slot", "There is no domain here. Name it with --domain, unless the bot is NLU only."
            )
    except RasaIurError as error:
        yield Finding("fault", "slot", str(error))
    latest, trained = trained_settings()
    if trained is not None and {**Options.defaults(), **trained} == {**Options.defaults(), **settings}:
        yield Finding("ok", "training", f"{latest} was trained with these settings.")
    else:
        state = f"{latest} was not trained with these settings" if latest else "There is no trained model in models/"
        yield Finding("warning", "training", f"{state}. Run `{project.train_command}`.")
    return options


def _model(options: Options) -> Iterator[Finding]:
    try:
        model = ConvertedModel.from_cache(ModelIdentity.of(ModelFolder.find(options.model)))
    except RasaIurError as error:
        yield Finding("fault", "model", str(error))
        return
    if model:
        yield Finding("ok", "model", f"`{options.model}` is whole in {cache_folder()}.")
        yield _trial(model, options)
        return
    command = ["rasa-iur", "download", "--model", options.model, *(["--bases", options.bases] if options.bases else [])]
    advice = f"Run `{shlex.join(command)}`, or set {CACHE_VARIABLE} to a cache that holds it."
    yield Finding("fault", "model", f"`{options.model}` is missing or damaged in {cache_folder()}. {advice}")


def _trial(model: ConvertedModel, options: Options) -> Finding:
    try:
        from rasa_iur.rewriter import Rewriter
    except ImportError as error:
        return Finding("fault", "trial", f"The runtime does not load ({error}). Install rasa-iur again.")
    rewriter = Rewriter(model, options.settings, threads=options.threads)
    times = []
    for _ in range(_TRIALS):
        start = time.perf_counter()
        result = rewriter.rewrite(_TRIAL_MESSAGE, _TRIAL_HISTORY)
        times.append(1000 * (time.perf_counter() - start))
    ms, budget = statistics.median(times), options.time_budget_ms
    outcome = f'became "{result.rewrite}"' if result.edits else f"stayed as typed ({result.reason})"
    text = f'"{_TRIAL_MESSAGE}" {outcome} in {ms:.0f} ms.'
    # The trial's history is short, and a full window takes several times as long.
    if ms > budget / 3:
        advice = f"Messages that take over {budget} ms stay as typed. Raise `time_budget_ms`, or use a smaller `model`."
        return Finding("fault" if ms > budget else "warning", "trial", f"{text} {advice}")
    if not result.edits and model.identity.language == "en":
        return Finding("warning", "trial", f"{text} Raise `keep_threshold`, or lower `min_confidence`.")
    return Finding("ok", "trial", text)
