"""Data in: every kind of file becomes a list of dialogues in the JSON Lines shape."""

from rasa_iur.data.dialogue import Dialogue
from rasa_iur.data.reading import read_dialogues, read_tracker_store

__all__ = ["Dialogue", "read_dialogues", "read_tracker_store"]
