"""The errors that users can mend. Each message names the cause and what to do about it."""


class RasaIurError(Exception):
    """Base of every error that this package raises on purpose."""


class SettingsError(RasaIurError, ValueError):
    """A setting is unknown or has a value that it does not accept."""


class ModelError(RasaIurError):
    """A model is missing, corrupt or of a format that this release cannot read."""


class DataError(RasaIurError, ValueError):
    """An input file cannot be read as dialogues."""
