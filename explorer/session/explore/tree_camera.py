"""The camera on the search tree."""

from typing import NamedTuple


class TreeCamera(NamedTuple):
    """The stretch of nodes in view; node n lies between n - 1 and n. None follows the search."""

    span: tuple[float, float] | None = None

    def within(self, nodes: int) -> "TreeCamera":
        """Moved onto a tree of this size. A tree that it would take in whole needs no camera."""
        if self.span is None or (width := self.span[1] - self.span[0]) >= nodes:
            return TreeCamera()
        start = min(max(self.span[0], 0), nodes - width)
        return TreeCamera((start, start + width))
