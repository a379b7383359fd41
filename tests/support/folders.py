"""Model folders of a user's own."""

import json
import shutil

from rasa_iur.models.folder import MANIFEST, ModelFolder


def copy_of_small(folder, **parts):
    shipped = ModelFolder.find("small")
    shutil.copytree(shipped.tracker.folder, folder / "tracker")
    shutil.copytree(shipped.rewriter.folder, folder / "rewriter")
    manifest = {"format": 1, "language": "en", "tracker": "tracker", "rewriter": "rewriter"} | parts
    (folder / MANIFEST).write_text(json.dumps(manifest))
    return folder
