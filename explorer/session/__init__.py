"""What the user has open: the problem with its undo, the activity, settings and autosave."""
