"""Record in a trained Rasa model which rewriter it was trained with, and find that rewriter again."""

import json
from dataclasses import asdict
from pathlib import Path

from rasa_iur.adapter.faults import logger
from rasa_iur.adapter.options import Options
from rasa_iur.errors import ModelError
from rasa_iur.models.converted import ConvertedModel, ModelIdentity

FORMAT = 3  # 1 always named a tracker; 1 and 2 had no gate
_FILE = "rewriter.json"


def record_model(folder: Path, identity: ModelIdentity) -> None:
    (folder / _FILE).write_text(json.dumps({"format": FORMAT, **asdict(identity)}))


def find_recorded_model(folder: Path, options: Options) -> ConvertedModel:
    """The recorded weights if the cache holds them, which needs neither a network nor the model's folder."""
    recorded = json.loads((folder / _FILE).read_bytes())
    if recorded.pop("format") > FORMAT:
        raise ModelError("This Rasa model was trained with a newer rasa-iur. Upgrade rasa-iur.")
    identity = ModelIdentity(**recorded)
    model = ConvertedModel.from_cache(identity) or ConvertedModel.prepare(options.model, options.bases)
    if model.identity != identity:
        logger.warning(
            "The rewriter '%s' has changed since this Rasa model was trained. Run `rasa train` and your story tests.",
            options.model,
        )
    return model
