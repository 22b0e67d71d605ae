"""Text: its fonts, its sizes, and making it fit."""
