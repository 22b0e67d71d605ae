"""Time travel over a source of events: its history, its tree, its narration, classic bugs."""
