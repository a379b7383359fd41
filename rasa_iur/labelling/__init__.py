"""Weak supervision: an LLM labels dialogues with key phrases and rewrites."""
