"""Editing: the lesson editor, beside the workspace that shows its slide."""
