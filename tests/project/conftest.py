import pytest

from rasa_iur.models.converted import ConvertedModel


@pytest.fixture(scope="session", autouse=True)
def small_model_in_the_cache():
    """`check` downloads nothing."""
    ConvertedModel.prepare("small")
