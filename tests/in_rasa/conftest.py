import pytest
from rasa.core.agent import Agent

from tests.support.bots import Project


@pytest.fixture(scope="session", autouse=True)
def shared_training_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RASA_CACHE_DIRECTORY", str(tmp_path_factory.mktemp("rasa-cache")))
        yield


@pytest.fixture(scope="session")
def example_model(tmp_path_factory, shared_training_cache):
    return Project(tmp_path_factory.mktemp("example")).train()


@pytest.fixture(scope="session")
def light_model(tmp_path_factory, shared_training_cache):
    return Project(tmp_path_factory.mktemp("light")).light().train()


@pytest.fixture(scope="session")
def example(example_model):
    return Agent.load(example_model)
