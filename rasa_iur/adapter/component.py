"""What both components do at `rasa train`."""

from typing import Any
from uuid import uuid4

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.exceptions import InvalidConfigException
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_iur.adapter.project_checks import check_training_project
from rasa_iur.adapter.trained_model import record_model
from rasa_iur.errors import RasaIurError
from rasa_iur.models.converted import ModelIdentity


class CheckedComponent(GraphComponent):  # type: ignore[misc]
    """Training learns nothing. It checks the project, and prepares and records the component's model."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> "CheckedComponent":
        return cls(config, model_storage, resource)

    @classmethod
    def prepare_model(cls, config: dict[str, Any]) -> ModelIdentity | None:
        return None

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        """Rasa's training cache sees neither weights nor the domain. A fault forces `train`, which reports it."""
        try:
            check_training_project()
            return str(cls.prepare_model(config))
        except RasaIurError:
            return uuid4().hex

    def train(self, training_data: TrainingData) -> Resource:
        try:
            check_training_project()
            identity = self.prepare_model(self._config)
        except RasaIurError as error:
            raise InvalidConfigException(str(error)) from error
        with self._storage.write_to(self._resource) as folder:
            if identity:
                record_model(folder, identity)
        return self._resource
