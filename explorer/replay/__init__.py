"""Time travel over a search: its history, its tree, its narration, and the classic bugs."""
