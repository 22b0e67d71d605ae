"""Matrices that are small enough to search by hand. Their columns are A, B, C and so on."""

from explorer.puzzles import read_text
from explorer.replay.setup import Setup
from tests.sessions import session_with

PAIRS = "1 1 0\n0 1 1\n1 0 0\n0 0 1\n"  # two exact covers: rows 1 and 4, rows 2 and 3
TRIANGLE = "1 1 0\n0 1 1\n1 0 1\n"  # no exact cover, and any two rows are a minimum
CHAIN = "1 1 0 0\n0 0 1 1\n0 1 1 0\n1 0 0 0\n"  # the only minimum is rows 1 and 2
STUCK = "1 0\n1 0\n"  # nothing covers B


def setup_of(text, strategy):
    [matrix] = read_text(text, "matrix")
    return Setup(matrix, strategy)


def on_matrix(text, strategy, *given):
    return session_with(text, *given, puzzle="matrix", strategy=strategy)
