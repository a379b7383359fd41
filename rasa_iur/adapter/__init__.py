"""The Rasa layer: two pipeline components, and the bridge that gives story tests their history."""
