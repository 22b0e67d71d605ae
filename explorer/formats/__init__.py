"""The text of each puzzle, of a log and of a roster: one tokenizer, and a grammar for each."""
