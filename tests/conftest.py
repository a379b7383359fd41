import os

import pytest
from hypothesis import settings

from rasa_iur import Rewriter

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ.pop("RASA_IUR_MODE", None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def rewriter():
    return Rewriter()
