import subprocess
import sys
from dataclasses import replace

import pytest

from rasa_iur import Rewriter
from rasa_iur.errors import ModelError
from rasa_iur.models import convert
from rasa_iur.models.bases import find_base
from rasa_iur.models.cache import cached, ensure_converted
from rasa_iur.models.converted import ConvertedModel
from rasa_iur.models.folder import ADAPTER_WEIGHTS, MANIFEST, ModelFolder
from tests.support.folders import copy_of_small
from tests.support.talk import talk

TRACKER = ModelFolder.find("small").tracker


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_IUR_CACHE", str(tmp_path / "cache"))


def test_concurrent_starts_convert_once():
    command = [sys.executable, "-m", "rasa_iur", "download", "--model", "small"]
    starts = [subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) for _ in range(3)]
    logs = [start.communicate()[1] for start in starts]
    assert [start.returncode for start in starts] == [0, 0, 0]
    assert sum("Converting tracker-small" in log for log in logs) == 1


def test_an_interrupted_conversion_leaves_no_entry(monkeypatch):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(convert, "write_decoder", interrupt)
        ensure_converted(TRACKER)
    assert cached(TRACKER.fingerprint) is None
    assert ensure_converted(TRACKER) == cached(TRACKER.fingerprint)


def test_a_damaged_entry_is_rebuilt():
    weights = ensure_converted(TRACKER) / "encoder.weights"
    whole = weights.read_bytes()
    weights.write_bytes(whole[:5000] + bytes(100) + whole[5100:])
    assert cached(TRACKER.fingerprint) is None
    ensure_converted(TRACKER)
    assert weights.read_bytes() == whole


def test_a_model_whose_gate_is_missing_from_the_cache_is_not_whole(tmp_path):
    identity = ConvertedModel.prepare(copy_of_small(tmp_path / "mine", gate="rewriter")).identity
    assert ConvertedModel.from_cache(identity).gate == cached(identity.gate)
    assert ConvertedModel.from_cache(replace(identity, gate="0" * 16)) is None


def test_a_model_folder_with_bases_from_a_folder(tmp_path, monkeypatch):
    (tmp_path / "bases").mkdir()
    (tmp_path / "bases/flan-t5-small").symlink_to(find_base("google/flan-t5-small"))
    monkeypatch.delattr("rasa_iur.models.bases.hf_hub_download")
    rewriter = Rewriter(copy_of_small(tmp_path / "mine"), bases=tmp_path / "bases")
    assert talk(rewriter, "where is order 7731", "B: It ships today.", "cancel it").rewrite == "cancel order 7731"


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (MANIFEST, "{", "incomplete or corrupt"),
        (MANIFEST, '{"format": 99}', "Upgrade rasa-iur"),
        (f"tracker/{ADAPTER_WEIGHTS}", "not weights", "corrupt"),
    ],
)
def test_a_broken_folder_names_its_fault(tmp_path, file, content, message):
    (copy_of_small(tmp_path / "mine") / file).write_text(content)
    with pytest.raises(ModelError, match=message):
        Rewriter(tmp_path / "mine")


def test_missing_things_say_what_to_do(tmp_path):
    with pytest.raises(ModelError, match="Write small, base, large"):
        Rewriter("medium")
    with pytest.raises(ModelError, match=r"flan-t5-small lacks config\.json"):
        Rewriter("small", bases=tmp_path)
