import difflib
import io
from pathlib import Path

import pytest
import rasa
import yaml
from rasa.shared.core.domain import Domain
from rasa.shared.utils.io import read_config_file

from rasa_iur.adapter.options import Options
from rasa_iur.adapter.project_checks import check_domain
from rasa_iur.cli.main import main
from tests.support.bots import FIRST, LAST

CONFIG = """\
# Zoë's bot
recipe: default.v1
language: "en"   # not yet fr

pipeline:
  # splits at spaces
  - name: WhitespaceTokenizer
  - name: RegexEntityExtractor
    lookups: [one,
              two]
    note: |
      - not an entry

# the rules
policies:
  - name: RulePolicy
"""
DOMAIN = """\
version: '3.1'
intents: [greet]   # all of them

slots:
    # where the café is
    city:
        type: text
        mappings: []

responses:
    utter_greet:
    - text: "Olá!"
"""
SAVED = {
    "clean": lambda text: text,
    "windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "blank-lines": lambda text: "\n\n" + text.replace(":\n  ", ":\n\n  ") + "\n\n",
    "no-last-line-break": lambda text: text.rstrip(),
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(text.encode())


def read(name):
    return Path(name).read_bytes().decode()


def names(config="config.yml"):
    return [entry["name"] for entry in read_config_file(config)["pipeline"]]


def removed_lines(before, after):
    return [line[2:] for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line.startswith("- ")]


@pytest.mark.parametrize("saved", SAVED)
def test_lines_are_only_added_and_only_once(saved, capsys):
    files = {"config.yml": SAVED[saved](CONFIG), "domain.yml": SAVED[saved](DOMAIN)}
    write(files)
    assert main(["init", "--yes"]) == 0
    assert names() == [FIRST, "WhitespaceTokenizer", "RegexEntityExtractor", LAST]
    check_domain(Domain.load("domain.yml"), Options())
    first = {name: read(name) for name in files}
    for name, text in first.items():
        assert removed_lines(files[name], text) == []
        assert text.count("\r\n") == (text.count("\n") if saved == "windows" else 0)
    assert first["config.yml"].index(LAST) < first["config.yml"].index("# the rules")
    assert f"+  - name: {FIRST}" in capsys.readouterr().out

    assert main(["init"]) == 0
    assert "set up already" in capsys.readouterr().out
    assert {name: read(name) for name in files} == first


@pytest.mark.parametrize(("answer", "status"), [("Y\n", 0), ("no\n", 1), ("\n", 1), ("", 1)])
def test_it_asks(monkeypatch, answer, status):
    write({"config.yml": CONFIG, "domain.yml": DOMAIN})
    monkeypatch.setattr("sys.stdin", io.StringIO(answer))
    assert main(["init"]) == status
    assert (read("config.yml") == CONFIG, read("domain.yml") == DOMAIN) == (bool(status), bool(status))


@pytest.mark.parametrize(
    "config",
    [
        (Path(rasa.__file__).parent / "cli/initial_project/config.yml").read_text(),
        "language: en\npipeline: null  # mine\npolicies: null\n",
        "language: en",
    ],
    ids=["rasa-init", "null", "missing"],
)
def test_the_pipeline_that_rasa_fills_in_is_written_out(config):
    write({"config.yml": config, "domain.yml": DOMAIN})
    assert main(["init", "--yes"]) == 0
    default = read_config_file(Path(rasa.__file__).parent / "engine/recipes/config_files/default_config.yml")
    written = read_config_file("config.yml")
    assert written["pipeline"] == [{"name": FIRST}, *default["pipeline"], {"name": LAST}]
    assert written.get("policies") is None
    assert "No configuration for the NLU pipeline" not in read("config.yml")
    assert all(comment in read("config.yml") for comment in ("# mine", "# #") if comment in config)


def test_a_domain_in_a_folder(capsys):
    parts = {"domain/a.yml": "intents: [bye]\n", "domain/more/slots.yaml": DOMAIN, "domain/notes.txt": "mine"}
    write({"config.yml": CONFIG, **parts})
    assert main(["init", "--yes"]) == main(["init"]) == 0
    check_domain(Domain.load("domain"), Options())
    assert [name for name, text in parts.items() if read(name) != text] == ["domain/more/slots.yaml"]
    assert "`rasa train --domain domain`" in capsys.readouterr().out


def test_file_names_in_another_case_and_data_outside_its_folder(capsys):
    write({"Config.YAML": CONFIG, "Domain.yml": DOMAIN, "nlu.yml": "nlu: []"})
    assert main(["init", "--yes"]) == 0
    assert names("Config.YAML")[0] == FIRST
    assert "`rasa train --config Config.YAML --domain Domain.yml --data nlu.yml`" in capsys.readouterr().out


@pytest.mark.parametrize("slots", ["", "slots: {}\n", "slots: {city: {type: text, mappings: []}}\n"])
def test_flow_style_and_a_domain_without_slots(slots):
    write({"config.yml": "pipeline: [{name: WhitespaceTokenizer}]\n", "domain.yml": f"{slots}intents: [greet]\n"})
    assert main(["init", "--yes"]) == 0
    assert names() == [FIRST, "WhitespaceTokenizer", LAST]
    check_domain(Domain.load("domain.yml"), Options())


def test_components_out_of_place_move_with_their_settings():
    entries = [LAST, "WhitespaceTokenizer", f"{FIRST}\n  slot: topics  # mine", "FallbackClassifier"]
    write({"config.yml": "pipeline:\n" + "".join(f"- name: {entry}\n" for entry in entries), "domain.yml": DOMAIN})
    assert main(["init", "--yes"]) == 0
    assert names() == [FIRST, "WhitespaceTokenizer", "FallbackClassifier", LAST]
    assert f"{FIRST}\n  slot: topics  # mine\n" in read("config.yml")
    assert list(yaml.safe_load(read("domain.yml"))["slots"]) == ["topics", "city"]


def test_a_slot_of_the_same_name_is_left_to_the_bot():
    write({"config.yml": CONFIG, "domain.yml": DOMAIN.replace("city", "key_phrases")})
    assert main(["init", "--yes"]) == main(["init"]) == 0
    assert read_config_file("config.yml")["pipeline"][0] == {"name": FIRST, "slot": "iur_key_phrases"}
    assert yaml.safe_load(read("domain.yml"))["slots"]["key_phrases"]["type"] == "text"


def test_an_nlu_only_project(capsys):
    write({"config.yml": CONFIG})
    assert main(["init", "--yes"]) == 0
    assert names()[-1] == LAST
    assert "no slot is added" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ({}, "There is no config.yml here"),
        ({"config.yml": "pipeline:\n\t- name: x\n"}, "config.yml is not valid YAML"),
        ({"config.yml": "recipe: graph.v1\n"}, "needs `recipe: default.v1`"),
        ({"config.yml": "pipeline: []\n"}, "must list NLU components"),
        ({"config.yml": f"pipeline:\n- name: {LAST}\n- name: {LAST}\n"}, "more than once"),
        ({"config.yml": "pipeline: &all\n- name: x\nspare: *all\n"}, "without changing its meaning"),
        ({"config.yml": CONFIG, "domain.yml": "slots: [\n"}, "Rasa cannot read the domain"),
        ({"config.yml": CONFIG, "domain/notes.txt": ""}, "holds no domain files"),
    ],
)
def test_what_it_cannot_edit_is_left_alone(capsys, files, advice):
    write(files)
    assert main(["init", "--yes"]) == 2
    assert advice in capsys.readouterr().err
    assert {name: read(name) for name in files} == files
