"""The camera on the search tree."""

from typing import NamedTuple


class TreeCamera(NamedTuple):
    """The stretch of nodes in view; node n lies between n - 1 and n. None follows the search."""

    span: tuple[float, float] | None = None

    def within(self, nodes: int) -> "TreeCamera":
        """Keep the camera within a tree of this size. A tree that fits in view needs no camera."""
        if self.span is None or (width := self.span[1] - self.span[0]) >= nodes:
            return TreeCamera()
        start = min(max(self.span[0], 0), nodes - width)
        return TreeCamera((start, start + width))
