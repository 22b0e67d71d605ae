"""What outlasts a run: the autosave, and starting from it."""
