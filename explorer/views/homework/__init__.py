"""The screen on which a student does a homework."""
