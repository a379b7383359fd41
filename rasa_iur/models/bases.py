"""Find the pretrained base of a model: in a folder that the user names, or on the hub."""

import os
from pathlib import Path

from huggingface_hub import hf_hub_download

from rasa_iur.errors import ModelError
from rasa_iur.models.folder import CONFIG, PIECES, WEIGHTS

BASES_VARIABLE = "RASA_IUR_BASES"


def find_base(name: str, bases: str | Path | None = None, files: tuple[str, ...] = (CONFIG, PIECES, WEIGHTS)) -> Path:
    if Path(name).is_absolute() and Path(name).is_dir():  # a whole checkpoint is never among the bases
        return _complete(Path(name), name, files)
    if bases := bases or os.environ.get(BASES_VARIABLE):
        return _complete(Path(bases).expanduser() / Path(name).name, name, files)
    if Path(name).is_dir():
        return _complete(Path(name), name, files)
    try:
        paths = [hf_hub_download(name, file) for file in files]
    except Exception as error:  # the hub client's errors share no base class across its releases
        raise ModelError(
            f"Cannot download {name} from the Hugging Face hub ({type(error).__name__}). Check the network, or put "
            f"its files in FOLDER/{Path(name).name} and set {BASES_VARIABLE}=FOLDER."
        ) from error
    return Path(paths[0]).parent


def _complete(folder: Path, name: str, files: tuple[str, ...]) -> Path:
    if missing := [file for file in files if not (folder / file).is_file()]:
        raise ModelError(f"{folder} lacks {', '.join(missing)}. Copy them there from the model {name}.")
    return folder
