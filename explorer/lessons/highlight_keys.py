"""Reading and writing the keys of a slide that say what to point out."""

import re
from collections.abc import Callable

from explorer.lessons.highlights import Grid, Lights
from explorer.lessons.section import Section
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.setup import Setup

MOST_IN_ONE_LIST = 8  # More columns could not be read in one line.
MOST_IN_A_LINE = 20  # A grid has at most this many cells, across and down.

_NUMBER = "([0-9]{1,9})"
_NUMBERED = re.compile(f"(row|node|solution) +{_NUMBER}")
_CELL = re.compile("cell +([1-9][0-9]{0,2}) +([1-9][0-9]{0,2})")


def read_one_list(section: Section, key: str, setup: Setup) -> bool:
    wanted, puzzle = section.flag(key), setup.puzzle
    if wanted and (puzzle.problem.columns > MOST_IN_ONE_LIST or puzzle.problem.secondary):
        section.fail(key, "staging.long_list", most=MOST_IN_ONE_LIST)
    return wanted


def read_lights(section: Section, key: str, setup: Setup) -> Lights:
    problem, column = setup.puzzle.problem, _column_finder(section, key, setup.puzzle)
    valid = {
        "row": range(1, len(problem.rows) + 1),
        "node": range(problem.nodes),
        "solution": range(1, 10**9),
    }
    cell = None
    found: dict[str, list[int]] = {kind: [] for kind in ("row", "column", "node", "solution")}
    for name in _texts(section, key):
        if name.startswith("column "):
            found["column"].append(column(name.split(maxsplit=1)[1]))
        elif place := _CELL.fullmatch(name):
            cell = int(place[1]) - 1, int(place[2]) - 1
        elif numbered := _NUMBERED.fullmatch(name):
            kind, number = numbered[1], int(numbered[2])
            if number not in valid[kind]:
                section.fail(key, "staging.not_there", name=name)
            found[kind].append(number)
        else:
            section.fail(key, "staging.not_a_light", name=name)
    lists = {f"{kind}s": tuple(dict.fromkeys(numbers)) for kind, numbers in found.items()}
    return Lights(**lists, cell=cell)


def write_lights(lights: Lights) -> list[str]:
    return [
        *(f"row {row}" for row in lights.rows),
        *(f"column #{column}" for column in lights.columns),
        *(f"node {node}" for node in lights.nodes),
        *(f"solution {solution}" for solution in lights.solutions),
        *([f"cell {lights.cell[0] + 1} {lights.cell[1] + 1}"] if lights.cell else []),
    ]


def read_grid(section: Section, key: str, setup: Setup) -> Grid:
    lines = [line.split() for line in _texts(section, key)]
    if max([len(lines), *map(len, lines)]) > MOST_IN_A_LINE or not all(lines):
        section.fail(key, "staging.grid_size", most=MOST_IN_A_LINE)
    column = _column_finder(section, key, setup.puzzle)
    return tuple(tuple(0 if name == "." else column(name) for name in line) for line in lines)


def write_grid(grid: Grid) -> list[str]:
    return [" ".join(f"#{column}" if column else "." for column in line) for line in grid]


def _column_finder(section: Section, key: str, puzzle: Puzzle) -> Callable[[str], int]:
    """Make a function that finds a column by its label, or else by its number, as in "#3"."""
    columns = range(1, puzzle.problem.columns + 1)
    labels: dict[str, int] = {}

    def find(name: str) -> int:
        if not name.startswith("#"):
            if not labels:
                labels.update((puzzle.own_label(column), column) for column in reversed(columns))
            if name in labels:
                return labels[name]
        number = re.fullmatch(f"#?{_NUMBER}", name)
        if not number or int(number[1]) not in columns:
            section.fail(key, "staging.not_there", name=f"column {name}")
        return int(number[1])

    return find


def _texts(section: Section, key: str) -> list[str]:
    value = section.values[key]
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        section.fail(key, "staging.not_texts")
    return [item.strip() for item in value]
