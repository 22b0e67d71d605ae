"""Programs written against the release keep working: the names of docs/api.md."""

import json
from collections.abc import Iterator

import pytest

import explorer
from explorer import Event, InputError, Problem, read, search, solve
from tests.promises.samples import recorded

API = recorded("api")
GRAINS = ("link", "cover", "node", "solution")
KNUTH = Problem(7, [[3, 5, 6], [1, 4, 7], [2, 3, 6], [1, 4], [2, 7], [4, 5, 7]])
OVERLAP = Problem(3, [[1, 2], [2, 3]])  # has a minimum cover and no exact one

# The attributes of each kind, besides `kind` and `depth`.
FIELDS = {
    **dict.fromkeys(("unlink", "relink"), ("node", "axis")),
    **dict.fromkeys(("cover", "uncover", "dead_end"), ("column",)),
    **dict.fromkeys(("drop", "restore"), ("row", "column", "because")),
    "choose": ("column", "size"),
    "bound": ("needed", "witnesses"),
    "try": ("row", "forced", "again"),
    "untry": ("row", "forced", "fate"),
    "prune": ("used", "needed", "best", "witnesses"),
    "solution": ("rows",),
    "done": ("nodes", "updates", "prunes", "solutions", "at_least"),
}
UNUSED = {"forced": False, "again": False}  # any other field is None when not in use


def event_lines(events):
    """As they were recorded: all if they are few, or else the start, the end and their number."""
    lines = [repr(dict(sorted(event.as_dict().items()))) for event in events]
    if len(lines) <= 30:
        return lines
    return {"first": lines[:10], "last": lines[-1], "lines": len(lines)}


def matrix_lines(problems):
    lines = []
    for problem in problems:
        lines.append(f"{problem.columns} columns, secondary {sorted(problem.secondary)}")
        lines += map(repr, problem.rows)
    return lines


def problem_for(strategy):
    return Problem(*json.loads(API["problems"][strategy]))


def test_the_six_names_are_exported():
    assert {"Event", "InputError", "Problem", "read", "search", "solve"} <= {*explorer.__all__}


@pytest.mark.parametrize("puzzle", API["read"])
def test_read_gives_the_released_rows_and_columns(puzzle):
    text, matrices = API["read"][puzzle]["text"], API["read"][puzzle]["matrices"]
    problems = read(text, puzzle)
    assert (type(problems), {*map(type, problems)}) == (list, {Problem})
    assert matrix_lines(problems) == matrices
    assert read(text=text, puzzle=puzzle) == problems


def test_read_takes_monsters_by_default():
    board = API["read"]["monsters"]
    assert matrix_lines(read(board["text"])) == board["matrices"]


@pytest.mark.parametrize("puzzle", API["bad"])
def test_bad_text_raises_the_input_error_with_its_line(puzzle):
    text, line = API["bad"][puzzle]["text"], API["bad"][puzzle]["line"]
    with pytest.raises(InputError) as caught:
        read(text, puzzle)
    assert caught.value.line == line
    assert caught.match(rf"^<text>:{line}: \S")


@pytest.mark.parametrize("puzzle", API["solve"])
def test_solve_gives_the_only_cover(puzzle):
    cover, problems = API["solve"][puzzle]["cover"], read(API["read"][puzzle]["text"], puzzle)
    released = [None if rows is None else tuple(rows) for rows in API["solve"][puzzle]["rows"]]
    assert [solve(problem, cover) for problem in problems] == released
    assert [solve(problem=problem, cover=cover) for problem in problems] == released


def test_solve_looks_for_a_minimum_cover_by_default():
    assert (solve(OVERLAP), solve(OVERLAP, "exact")) == ((1, 2), None)


def test_nothing_to_cover_takes_no_rows():
    assert (solve(Problem(0, [])), solve(Problem(0, []), "exact")) == ((), ())


@pytest.mark.parametrize("grain", GRAINS)
@pytest.mark.parametrize("strategy", API["search"])
def test_search_gives_the_released_events(strategy, grain):
    problem, released = problem_for(strategy), API["search"][strategy][grain]
    assert event_lines(search(problem, strategy, grain)) == released
    assert event_lines(search(problem=problem, strategy=strategy, grain=grain)) == released


def test_search_is_bound_link_by_link_by_default():
    assert event_lines(search(problem_for("bound"))) == API["search"]["bound"]["link"]


def test_search_is_a_lazy_iterator():
    [endless] = read("30", "queens")
    events = search(endless, "fewest")
    assert isinstance(events, Iterator)
    assert next(events).as_dict() == {"kind": "choose", "depth": 0, "column": 1, "size": 30}


def test_events_have_their_fields_as_attributes():
    events = [event for name in API["search"] for event in search(problem_for(name), name)]
    assert {event.kind for event in events} == {*FIELDS}
    for event in events:
        names = ("kind", "depth", *FIELDS[event.kind])
        assert isinstance(event, Event)
        assert {name: getattr(event, name) for name in names} == (
            {name: UNUSED.get(name) for name in names} | event.as_dict()
        )


@pytest.mark.parametrize("name", ["depth", "column"])
def test_an_event_is_immutable(name):
    with pytest.raises(AttributeError):
        setattr(next(search(KNUTH, "fewest")), name, 9)


@pytest.mark.filterwarnings("ignore:row 1 names a column twice")
def test_a_problem_keeps_its_three_attributes_in_immutable_form():
    rows = [[3, 1, 3], [], [2]]
    problem = Problem(3, rows, [3])
    rows[1].append(1)
    assert (problem.columns, problem.rows, problem.secondary) == (3, ((1, 3), (), (2,)), {3})
    assert (type(problem.secondary), KNUTH.secondary) == (frozenset, frozenset())


def test_problems_are_equal_and_hash_by_value():
    problem = Problem(3, [[1, 3], [2]], [3])
    same = Problem(columns=3, rows=iter([{3, 1}, range(2, 3)]), secondary=(3,))
    assert (problem, hash(problem)) == (same, hash(same))
    assert problem != Problem(4, [[1, 3], [2]], [3])
    assert problem != Problem(3, [[2], [1, 3]], [3])
    assert problem != Problem(3, [[1, 3], [2]])


@pytest.mark.parametrize("name", ["columns", "rows", "secondary"])
def test_a_problem_is_immutable(name):
    with pytest.raises(AttributeError):
        setattr(Problem(1, [[1]]), name, ())


MISUSES = {
    "column 0": lambda: Problem(2, [[0]]),
    "column past the last": lambda: Problem(2, [[3]]),
    "secondary column past the last": lambda: Problem(2, [[1]], [3]),
    "negative columns": lambda: Problem(-1, []),
    "puzzle": lambda: read("4", "chess"),
    "cover": lambda: solve(KNUTH, "largest"),
    "strategy": lambda: search(KNUTH, "luck"),  # at the call, not at the first event
    "grain": lambda: search(KNUTH, "fewest", "atom"),
}


@pytest.mark.parametrize("name", MISUSES)
def test_a_wrong_argument_raises_the_value_error(name):
    with pytest.raises(ValueError):
        MISUSES[name]()
