"""Load a converted model of either method."""

from pathlib import Path

from rasa_iur.core.model import TextModel
from rasa_iur.models.folder import MATRIX_CONFIG
from rasa_iur.runtime.text_model import T5TextModel


def load_model(folder: Path, threads: int) -> TextModel:
    if not (folder / MATRIX_CONFIG).is_file():
        return T5TextModel(folder, threads)
    # Imported here, so that a worker with a T5 does not load the tokenizers library.
    from rasa_iur.runtime.edit_matrix.text_model import EditMatrixModel

    return EditMatrixModel(folder, threads)
