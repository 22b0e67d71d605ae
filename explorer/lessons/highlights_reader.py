"""Reading the keys of a slide that say what to point out."""

import re
from typing import NoReturn

from explorer.errors import InputError
from explorer.lessons.highlights import Lights, Staging
from explorer.lessons.section import Section
from explorer.puzzles.puzzle import Puzzle
from explorer.words import phrase

MOST_IN_ONE_LIST = 8  # columns; more could not be read in one line
MOST_IN_A_LINE = 20  # cells of a grid, either way

_NUMBER = "([0-9]{1,9})"
_NUMBERED = re.compile(f"(row|node|solution) +{_NUMBER}")
_CELL = re.compile("cell +([1-9][0-9]{0,2}) +([1-9][0-9]{0,2})")


def read_staging(section: Section, puzzle: Puzzle) -> Staging:
    one_list = section.flag("one_list")
    if one_list and (puzzle.problem.columns > MOST_IN_ONE_LIST or puzzle.problem.secondary):
        _fail(section, "one_list", "long_list", most=MOST_IN_ONE_LIST)
    return Staging(
        _lights(section, "light", puzzle),
        _lights(section, "answer_light", puzzle),
        section.flag("hush"),
        one_list,
        _grid(section, puzzle),
    )


def _lights(section: Section, key: str, puzzle: Puzzle) -> Lights:
    cell = None
    found: dict[str, list[int]] = {kind: [] for kind in ("row", "column", "node", "solution")}
    for name in _texts(section, key):
        if name.startswith("column "):
            found["column"].append(_column(section, key, puzzle, name.split(maxsplit=1)[1]))
        elif place := _CELL.fullmatch(name):
            cell = int(place[1]) - 1, int(place[2]) - 1
        elif numbered := _NUMBERED.fullmatch(name):
            kind, number, problem = numbered[1], int(numbered[2]), puzzle.problem
            there = {
                "row": 1 <= number <= len(problem.rows),
                "node": number <= problem.columns + sum(map(len, problem.rows)),
                "solution": number >= 1,
            }
            if not there[kind]:
                _fail(section, key, "not_there", name=name)
            found[kind].append(number)
        else:
            _fail(section, key, "not_a_light", name=name)
    rows, columns, nodes, solutions = (tuple(dict.fromkeys(each)) for each in found.values())
    return Lights(rows, columns, nodes, solutions, cell)


def _grid(section: Section, puzzle: Puzzle) -> tuple[tuple[int, ...], ...]:
    lines = [line.split() for line in _texts(section, "grid")]
    if max([len(lines), *map(len, lines)]) > MOST_IN_A_LINE or not all(lines):
        _fail(section, "grid", "grid_size", most=MOST_IN_A_LINE)
    return tuple(
        tuple(0 if name == "." else _column(section, "grid", puzzle, name) for name in line)
        for line in lines
    )


def _column(section: Section, key: str, puzzle: Puzzle, name: str) -> int:
    """By its name, or else by its number."""
    columns = range(1, puzzle.problem.columns + 1)
    if name[0] != "#" and (named := next((c for c in columns if puzzle.own_label(c) == name), 0)):
        return named
    number = re.fullmatch(f"#?{_NUMBER}", name)
    if not number or int(number[1]) not in columns:
        _fail(section, key, "not_there", name=f"column {name}")
    return int(number[1])


def _texts(section: Section, key: str) -> list[str]:
    value = section.values.get(key, [])
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        _fail(section, key, "not_texts")
    return [item.strip() for item in value]


def _fail(section: Section, key: str, cause: str, **values: object) -> NoReturn:
    words = phrase(f"staging.{cause}", key=key, **values)
    raise InputError(words, section.file, section.line_of(key))
