"""The report as one page that needs no other file and no network."""

import base64
import hashlib
import json
from importlib.resources import files
from string import Template

from rasa_iur.audit.report import Report


def render_page(report: Report) -> str:
    folder = files("rasa_iur.audit") / "page"
    page, style, *scripts = (
        (folder / name).read_text(encoding="utf-8")
        for name in ("page.html", "page.css", "elements.js", "charts.js", "summary.js", "list.js")
    )
    script = "\n".join(scripts)
    # With no `<` in the data, no message can end its element. The script sets only text, and no other script may run.
    data = json.dumps(report, separators=(",", ":"), default=str).replace("<", "\\u003c")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return Template(page).substitute(style=style, script=script, digest=digest, data=data)
