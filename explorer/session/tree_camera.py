"""The camera on the search tree."""

from typing import NamedTuple


class TreeCamera(NamedTuple):
    """The stretch of nodes in view, by their numbers. None follows the search."""

    span: tuple[float, float] | None = None
