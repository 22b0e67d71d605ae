"""The lesson file: what it is made of, reading it and writing it."""
