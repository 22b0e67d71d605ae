"""Matrices with punctuation for names, as the released version stored them, open whole."""

import json
from pathlib import Path

import pytest

from explorer.errors import InputError
from explorer.puzzles import read_text
from explorer.puzzles.matrix.model import Matrix

# Each line has a text, and then its names, rows, secondary columns and row names.
STORED = Path(__file__).parents[1] / "cases" / "released" / "matrix-texts.jsonl"


def test_a_stored_matrix_opens_whole():
    for line in STORED.read_text("utf-8").splitlines():
        text, names, rows, secondary, labels = json.loads(line)
        stored = Matrix(tuple(names), tuple(map(tuple, rows)), frozenset(secondary), tuple(labels))
        assert list(read_text(text, "matrix")) == [stored], text


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("a b # (the names)\na\nb\n", "a b", ((1,), (2,))),
        ("a b // names\na\nb\n", "a b", ((1,), (2,))),
        ("a b ;\na ;\nb ;\n", "a b", ((1,), (2,))),
        ("a, b\na, b\nb\n", "a b", ((1, 2), (2,))),
        ('"a" "b"\n"a"\n', "a b", ((1,),)),
        ("Mon, Tue-2\n1 0\n", "Mon Tue-2", ((1,),)),
        ("// note\n1 0\n0 1\n", "A B", ((1,), (2,))),
        ("1 0 # twice\n1 0 # twice\n", "A B", ((1,), (1,))),
        ("A = [1 0; 0 1]\n", "A B", ((1,), (2,))),
    ],
)
def test_typed_punctuation_keeps_its_meaning_in_the_same_layout(text, names, rows):
    assert list(read_text(text, "matrix")) == [Matrix(tuple(names.split()), rows)]


def test_a_faulty_first_row_is_not_taken_for_names():
    with pytest.raises(InputError):
        list(read_text("1 0 ?\n1 0 1\n", "matrix"))
