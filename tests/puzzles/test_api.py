import doctest
import json
from itertools import count
from pathlib import Path
from random import Random

import numpy as np
import pytest

import explorer
from explorer import Problem, clock

DOCS = Path(__file__).parent.parent.parent / "docs"


def test_the_manuals_example_runs():
    text = (DOCS / "api.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_the_public_names():
    assert explorer.__all__ == ["Event", "InputError", "Problem", "read", "search", "show", "solve"]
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


def test_numpy_numbers_become_pythons_own():
    wide = Problem(np.int64(70), np.arange(1, 71, dtype=np.uint8).reshape(35, 2), np.array([70]))
    assert explorer.solve(wide) == tuple(range(1, 36))
    assert {type(n) for n in (wide.columns, *wide.secondary, *wide.rows[0])} == {int}
    events = explorer.search(Problem(1, np.array([[1]])), "fewest")
    assert json.loads(json.dumps([event.as_dict() for event in events]))[0]["column"] == 1


def test_a_table_passed_by_mistake_points_to_from_table():
    with pytest.warns(UserWarning, match="row 1 names a column twice.*from_table"):
        assert Problem(2, [[1, 1]]).rows == ((1,),)
    with pytest.raises(ValueError, match="from_table"):
        Problem(2, [[1, 0]])


@pytest.mark.parametrize("given", [(["a"], [["a"]]), (1, [["a"]]), (1, [1]), (1, {"r": "a"})])
def test_names_passed_by_mistake_point_to_from_names(given):
    with pytest.raises(TypeError, match="from_names"):
        Problem(*given)


@pytest.mark.parametrize("kind", [list, np.array, lambda t: np.array(t, bool), np.float32])
def test_from_table(kind):
    table = kind([[1, 0, 1], [0, 0, 0], [0, 1, 0]])
    assert Problem.from_table(table, secondary=[3]) == Problem(3, [[1, 3], [], [2]], [3])


@pytest.mark.parametrize(
    ("table", "cause"), [([[1, 0], [1]], "row 2 has 1 cells"), ([[1, 2]], "2"), (["10"], "'1'")]
)
def test_what_is_no_table(table, cause):
    with pytest.raises(ValueError, match=cause):
        Problem.from_table(table)


def test_from_names():
    problem = Problem.from_names({"Ann": {"y", "x"}, "Bo": ["z", 3, "z"]}, ["z", "w"], ["y"])
    assert problem == Problem(5, [[1, 2], [3, 4]], [3, 5])
    assert (problem.row_names, problem.column_names) == (("Ann", "Bo"), ("y", "x", "z", 3, "w"))


def test_a_time_limit_gives_what_is_known(monkeypatch):
    monkeypatch.setattr(clock, "now", count().__next__)
    random = Random(1)
    problem = Problem(80, [random.sample(range(1, 81), 8) for _ in range(200)])
    with pytest.raises(TimeoutError) as caught:
        explorer.solve(problem, time_limit=40)
    assert problem.covered_by(caught.value.best) == set(range(1, 81))
    assert 10 <= caught.value.at_least < len(caught.value.best)
