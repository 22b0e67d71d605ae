import doctest
from pathlib import Path

import pytest

import explorer

DOCS = Path(__file__).parent.parent.parent / "docs"


def test_the_manuals_example_runs():
    text = (DOCS / "api.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_public_names():
    assert explorer.__all__ == ["Event", "InputError", "Problem", "read", "search", "solve"]
    assert all(callable(getattr(explorer, name)) for name in explorer.__all__)
    assert not hasattr(explorer, "Monsters")


def test_bad_arguments():
    with pytest.raises(explorer.InputError) as caught:
        explorer.read("1 1")
    assert (caught.value.line, caught.value.cause.key) == (1, "input.cut_short")
    with pytest.raises(ValueError, match="sudoku"):
        explorer.read("1", "chess")
    with pytest.raises(ValueError, match="exact"):
        explorer.solve(explorer.Problem(0, []), "any")
