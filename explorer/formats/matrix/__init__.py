"""The text of a matrix, in two formats: Knuth's DLX1, and a table of zeros and ones."""
