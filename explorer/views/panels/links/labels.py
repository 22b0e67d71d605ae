"""The columns' labels: short enough for a header, and still different from one another."""

from collections.abc import Callable
from typing import NamedTuple

from explorer.puzzles.drawing import name_width
from explorer.puzzles.puzzle import Puzzle
from explorer.views.memo import remembered

SMALLEST_TEXT = 12
_NARROWEST, _WIDEST = 32, 68  # headers
_MARGIN = 5
_SAMPLE = 400  # columns from each end, by which a huge matrix is judged

Cut = Callable[[str], str]


class Labels(NamedTuple):
    width: int  # of a header
    cut: Cut  # what a header shows of a label
    widest: float  # of those, with its margin


@remembered
def labels_of(puzzle: Puzzle) -> Labels:
    columns = range(1, puzzle.problem.columns + 1)
    names = [puzzle.column_label(c) for c in {*columns[:_SAMPLE], *columns[-_SAMPLE:]}]
    letters = zip(*(name for name in names if not _fits(name)), strict=False)
    shared = next((n for n, place in enumerate(letters) if len(set(place)) > 1), 0)
    cuts = [
        _cut(lambda name, n: f"{name[:n]}…"),
        _cut(lambda name, n: f"{name[: n // 2]}…{name[n // 2 - n :]}"),
        _cut(lambda name, n: f"…{name[-n:]}"),
        _cut(lambda name, n: f"…{name[shared : shared + n]}…"),
    ]
    cut = max(cuts, key=lambda cut: len(set(map(cut, names))))
    widest = max((name_width(cut(name)) for name in names), default=0)
    return Labels(max(2 * round((widest + _MARGIN) / 2), _NARROWEST), cut, widest + _MARGIN)


def _cut(keeping: Callable[[str, int], str]) -> Cut:
    """Keep as many characters as there is room for."""

    def cut(name: str) -> str:
        if _fits(name):
            return name
        return next(short for n in range(8, 0, -1) if _fits(short := keeping(name, n)))

    return cut


def _fits(name: str) -> bool:
    return len(name) < 12 and name_width(name) + _MARGIN <= _WIDEST
