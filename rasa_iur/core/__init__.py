"""Turns, tracking, DCI, rewriting and guards. Nothing here imports Rasa or a model runtime."""
