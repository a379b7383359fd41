"""Read the rewriter's settings as Rasa does: from a config, and from a trained model."""

import tarfile
from pathlib import Path
from typing import Any

from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.model import get_latest_model
from rasa.shared.data import TrainingType
from rasa.shared.exceptions import RasaException
from rasa.shared.utils.io import read_config_file

from rasa_iur.adapter.project_checks import FIRST, LAST, check_pipeline
from rasa_iur.errors import SettingsError
from rasa_iur.project.pipeline_edit import entries_of, find_entry
from rasa_iur.project.yaml_file import YamlFile

_MODELS = "models"


def checked_settings(path: Path) -> tuple[dict[str, Any], str]:
    """The rewriter's settings and the bot's language, if the pipeline is one that `rasa train` accepts."""
    config = YamlFile.read(path)
    entries = entries_of(config)
    if find_entry(entries, FIRST) is None and find_entry(entries, LAST) is None:
        raise SettingsError(f"{path} does not use rasa-iur yet. Run `rasa-iur init`.")
    try:
        graph = DefaultV1Recipe().graph_config_for_recipe(read_config_file(path), {}, TrainingType.NLU)
    except (RasaException, ImportError, AttributeError) as error:
        raise SettingsError(f"Rasa cannot load the pipeline in {path}. {error}") from error
    return check_pipeline(graph.predict_schema).config, str(graph.language or "en")


def trained_settings() -> tuple[str | None, dict[str, Any] | None]:
    """The latest trained model, and the rewriter's settings in it if it is readable and has any."""
    latest = get_latest_model(_MODELS) if Path(_MODELS).is_dir() else None
    if latest is None:
        return None, None
    try:
        return latest, check_pipeline(LocalModelStorage.metadata_from_archive(latest).predict_schema).config
    except (SettingsError, RasaException, tarfile.TarError, EOFError):
        return latest, None
