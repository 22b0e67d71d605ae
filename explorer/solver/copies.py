"""Equal rows. A search that takes them one by one repeats the same work for each of them."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from explorer.dlx.problem import CoverKind
from explorer.solver.bits import LazyBitsets, members
from explorer.solver.bitsets import Bitsets
from explorer.solver.progress import Progress, ticking

_TALL = 10_000  # up to this many rows, the length of a bitset of rows hardly matters


class Copies(NamedTuple):
    matrix: Bitsets  # with each row once
    numbers: Sequence[Sequence[int]]  # for each of those, the rising numbers of its copies


def many_copies(matrix: Bitsets, cover: CoverKind, progress: Progress) -> Copies | None:
    """The distinct rows, or None unless the matrix is tall and copies are much of it."""
    rows = matrix.rows
    if len(rows) <= _TALL:
        return None
    numbers_of: dict[Hashable, list[int]] = {}
    for number, key in enumerate(ticking(_keys(matrix, cover), progress), 1):
        numbers_of.setdefault(key, []).append(number)
    if len(rows) - len(numbers_of) < _TALL // 2:
        return None
    numbers = list(numbers_of.values())
    if isinstance(rows, LazyBitsets):
        distinct: Sequence[int] = LazyBitsets([rows.lists[each[0] - 1] for each in numbers])
    else:
        distinct = [rows[each[0] - 1] for each in numbers]
    return Copies(Bitsets(distinct, matrix.required), numbers)


def _keys(matrix: Bitsets, cover: CoverKind) -> Iterable[Hashable]:
    """To a minimum cover, rows that differ only in secondary columns are equal too."""
    rows, required = matrix
    if not isinstance(rows, LazyBitsets):
        return rows if cover == "exact" else map(required.__and__, rows)
    if cover == "exact":
        return map(tuple, rows.lists)
    is_required = set(members(required)).__contains__
    return (tuple(filter(is_required, row)) for row in rows.lists)
