"""Groups of columns that no row joins can be told apart in the pictures, without colour."""

from itertools import combinations
from pathlib import Path

import pytest

from explorer.puzzles import read_file, read_text
from explorer.puzzles.examples import example
from explorer.puzzles.marks import Marks
from explorer.puzzles.pictures import draw
from explorer.shapes import Box, Rect, Spot, Text
from tests.screens import flat
from tests.tiers import quick_sample

PAINTED = [*read_file(Path(__file__).parents[1] / "cases" / "monsters-painted.in")]
AREA = Rect(10, 20, 300, 280)


def groups_of(puzzle):
    groups = []
    for row in map(frozenset, puzzle.problem.rows):
        joined = [group for group in groups if group & row]
        groups = [*(group for group in groups if not group & row), row.union(*joined)]
    return tuple(sorted(groups, key=min))


@pytest.mark.parametrize("case", quick_sample([(n,) for n in range(len(PAINTED))], 25))
def test_monsters_share_an_island_just_when_they_share_a_group(case):
    board = PAINTED[case]
    shapes = [*flat(draw(board, AREA, Marks(groups=groups_of(board))))]
    tints = [s for s in shapes if isinstance(s, Box) and (s.fill or "").endswith("_soft")]
    islands = []
    for tint in tints:
        touched = [i for i in islands if any(tint.rect.overlap(other.rect) for other in i)]
        islands = [*(i for i in islands if i not in touched), {tint}.union(*touched)]
    monsters = [s for s in shapes if isinstance(s, Spot) and s.columns]
    found = {
        frozenset(m.columns[0] for m in monsters if any(t.rect.holds(m.rect.centre) for t in i))
        for i in islands
    }
    assert found == set(groups_of(board))
    assert all(len({tint.fill for tint in island}) == 1 for island in islands)


def test_islands_side_by_side_differ_in_colour_and_lie_under_the_shots():
    [board] = read_text("2 5\n" + "1 1 1 1 1\n" * 2 + "1 1\n", "monsters")
    shapes = [*flat(draw(board, AREA, Marks(path=(1,), groups=groups_of(board))))]
    fills = [shape.fill or "" for shape in shapes if isinstance(shape, Box)]
    tints = [s for s in shapes if isinstance(s, Box) and (s.fill or "").endswith("_soft")]
    assert len(tints) == 10
    assert all(
        a.fill != b.fill for a, b in combinations(tints, 2) if a.rect.inset(-9).overlap(b.rect)
    )
    assert not any(fill.startswith("group") for fill in fills[fills.index("path") :])


def test_a_table_numbers_the_columns_of_each_group_alike():
    rows = [" ".join("1" if column % 7 == row else "0" for column in range(14)) for row in range(7)]
    [table] = read_text("\n".join(rows), "matrix")
    area = Rect(0, 0, 600, 300)
    shapes = [*flat(draw(table, area, Marks(groups=groups_of(table))))]
    texts = [shape for shape in shapes if isinstance(shape, Text)]
    lowest = max(text.y for text in texts)
    assert [text.words for text in texts if text.y == lowest] == [*"1234567"] * 2
    assert lowest + 7 <= area.bottom


@pytest.mark.parametrize("name", ["sudoku-two", "queens-6", "4x5"])
def test_the_other_pictures_outline_a_group_where_its_columns_have_a_place(name):
    puzzle = example(name).load()
    columns = range(1, puzzle.problem.columns + 1)
    shapes = flat(
        draw(puzzle, AREA, Marks(groups=(frozenset(columns[::2]), frozenset(columns[1::2]))))
    )
    assert {"group1", "group2"} <= {shape.stroke for shape in shapes if isinstance(shape, Box)}
