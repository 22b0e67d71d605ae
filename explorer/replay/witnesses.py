"""The bound step by step: what `find_witnesses` does for each witness."""

from collections.abc import Iterator
from typing import NamedTuple

from explorer.dlx.links import Links, walk


class WitnessFound(NamedTuple):
    witness: int
    rows: tuple[int, ...]  # the rows that cover it
    marks: tuple[int, ...]  # the columns of those rows that were not yet marked


def witnesses_found(links: Links) -> Iterator[WitnessFound]:
    marked: set[int] = set()
    for column in links.live_columns():
        if column not in marked:
            nodes = [*walk(links.down, column)]
            new = {links.column[x] for n in nodes for x in walk(links.right, n)} - marked
            marked |= new
            yield WitnessFound(column, tuple(links.row[n] for n in nodes), tuple(sorted(new)))
