"""The `rasa-iur` command: one module for each subcommand."""
