"""Text in and out: the file formats of the puzzles, and writes that cannot lose a file."""
