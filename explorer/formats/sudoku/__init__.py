"""The text of sudokus: each on one line, or as a block with or without ruling."""
