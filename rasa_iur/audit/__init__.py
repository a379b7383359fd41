"""Show a builder what rewriting does to their own bot's conversations."""
