"""The links as they are part of the way through being built.

A new node goes in at the end of its row and at the foot of its column, so each list so far is the
beginning of the finished one. Cutting the finished links short reaches any step at once.
"""

from bisect import bisect_right
from copy import copy

from explorer.dlx.links import ROOT, Links


class Wiring:
    def __init__(self, whole: Links) -> None:
        self._whole = whole
        self._alone = [*range(len(whole.column))]  # a node that is not yet made points at itself
        self._headers = [ROOT, *whole.problem.primary]

    def up_to(self, last: int) -> Links:
        """Return the links as they are just after this node is made."""
        whole, links, made = self._whole, copy(self._whole), last + 1
        links.left, links.right, links.up, links.down = (
            _spliced(pointer, made, self._alone)
            for pointer in (whole.left, whole.right, whole.up, whole.down)
        )
        begun = bisect_right(whole.row_start, last)
        links.row_start = whole.row_start[:begun] + [made] * (len(whole.row_start) - begun)
        links.members = [_cut(ring, last) for ring in whole.members]
        links.size = [max(len(ring) - 1, 0) for ring in links.members]

        for ring in filter(None, links.members):
            links.down[ring[-1]], links.up[ring[0]] = ring[0], ring[-1]
        if links.is_header(last):
            first, last = ROOT, _cut(self._headers, last)[-1]
        else:
            first = whole.row_start[whole.row[last]]
        links.right[last], links.left[first] = first, last
        return links


def _spliced(pointer: list[int], made: int, alone: list[int]) -> list[int]:
    spliced = pointer[:made]
    spliced += alone[made:]
    return spliced


def _cut(ring: list[int], last: int) -> list[int]:
    return ring if ring[-1] <= last else ring[: bisect_right(ring, last)]
