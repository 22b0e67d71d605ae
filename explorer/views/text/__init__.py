"""Text: its fonts, its sizes on each medium, and making it fit."""
