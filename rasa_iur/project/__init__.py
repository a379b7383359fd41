"""Add the plugin to a Rasa project, and check that it is set up well."""
