"""How deep a search went in each stretch of its nodes, at any scale and in constant time."""

from array import array
from typing import NamedTuple

_SCALES = 40


class Peaks(NamedTuple):
    """The greatest depth in each of some equal runs of nodes."""

    first: int  # the node that the first run starts with
    stride: int  # nodes in a run
    depths: list[int]


class Skyline:
    """Scale k has one entry for every 2**k nodes. Each scale stops growing at `most` entries, so
    far into a huge search only the coarser ones are left."""

    def __init__(self, most: int) -> None:
        self._scales = [array("I") for _ in range(_SCALES)]
        self._most = most

    def reach(self, number: int, depth: int) -> None:
        """A known node, or the next one, is at least this deep."""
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
        """About `most` runs or fewer, which take in `first` and end with `last`."""
        k = max(((last - first) // most).bit_length(), self._finest(last))
        start, end = (first - 1) >> k, (last - 1) >> k
        depths = [*self._scales[k][start:end], self._deepest(end << k, last)]
        return Peaks((start << k) + 1, 1 << k, depths)

    def deepest(self, last: int) -> int:
        """Of the nodes up to this one."""
        return self._deepest(0, last)

    def _deepest(self, start: int, end: int) -> int:
        """Piece a run together from ever finer ones, so that no later node has a say in it."""
        depth, finest = 0, self._finest(end)
        while start < end:
            k = max((end - start).bit_length() - 1, finest)
            depth = max(depth, self._scales[k][start >> k])
            start += 1 << k
        return depth

    def _finest(self, number: int) -> int:
        return ((number - 1) // self._most).bit_length()
