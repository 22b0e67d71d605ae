"""How deep a search went in each stretch of its nodes, at any scale and in constant time."""

from array import array
from typing import NamedTuple

_SCALES = 40


class Peaks(NamedTuple):
    """The greatest depth in each of some equal runs of nodes."""

    first: int  # the node that the first run starts with
    stride: int  # nodes in a run
    depths: list[int]


class DepthProfile:
    """The depths of all nodes at several scales. Scale k has one entry for every 2**k nodes.

    Each scale stops growing at `most` entries, so only the coarser ones reach far into a huge
    search.
    """

    def __init__(self, most: int) -> None:
        self._scales = [array("I") for _ in range(_SCALES)]
        self._most = most

    def note(self, number: int, depth: int) -> None:
        """Record that a known node, or the next new one, is at least this deep."""
        index = number - 1
        for scale in self._scales:
            if index < len(scale):
                if scale[index] >= depth:
                    return
                scale[index] = depth
            elif index < self._most:
                scale.append(depth)
            index >>= 1

    def peaks(self, first: int, last: int, most: int) -> Peaks:
        """Cut the nodes from `first` to `last` into about `most` runs, and return their peaks."""
        k = max(((last - first) // most).bit_length(), self._finest(last))
        start, end = (first - 1) >> k, (last - 1) >> k
        depths = [*self._scales[k][start:end], self.deepest(last, end << k)]
        return Peaks((start << k) + 1, 1 << k, depths)

    def deepest(self, end: int, start: int = 0) -> int:
        """Return the greatest depth among the nodes after `start` and up to `end`.

        The run is put together from ever shorter ones, so that no node after `end` is counted.
        """
        depth, finest = 0, self._finest(end)
        while start < end:
            k = max((end - start).bit_length() - 1, finest)
            depth = max(depth, self._scales[k][start >> k])
            start += 1 << k
        return depth

    def _finest(self, number: int) -> int:
        return ((number - 1) // self._most).bit_length()
