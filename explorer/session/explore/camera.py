"""The camera on the links."""

from typing import NamedTuple

LEAST_ZOOM, MOST_ZOOM = 0.001, 2.2
DETAIL_ZOOM = 0.6  # below this the links are an overview, without arrows
CLOSE_ZOOM = 0.9


class Lines(NamedTuple):
    """Some of a matrix's columns, or some of its rows."""

    shown: tuple[int, ...]  # rising
    total: int

    def gaps(self) -> list[range]:
        """Return the runs of lines that are not shown."""
        ends = zip((0, *self.shown), (*self.shown, self.total + 1), strict=True)
        return [range(last + 1, following) for last, following in ends if following > last + 1]


class Fold(NamedTuple):
    """What stays in view when the rest of the matrix is folded away."""

    columns: Lines
    rows: Lines


class Camera(NamedTuple):
    """`x` and `y` are how many columns and rows have scrolled out of the unfolded view."""

    x: float = 0
    y: float = 0
    zoom: float | None = None  # None until the first frame
    chosen_zoom: float | None = None  # None leaves it to the view
    following: bool = True
    folded: bool = True  # as the user would have it
    fold: Fold | None = None  # the one on show
    last_fold: Fold | None = None  # while the lines slide from that one to this
    slid: float = 1  # how far, from 0 to 1
    arrows_drawn: float = 1  # then the arrows come back, list by list: from 0 to 1

    @property
    def may_fold(self) -> bool:
        """Say whether the matrix may fold. It may not once the user has panned or zoomed."""
        return self.folded and self.following and self.chosen_zoom is None

    def moved(self, columns: float, rows: float) -> "Camera":
        """Return the camera as the user has moved it. It then stays where it is put."""
        zoom = self.chosen_zoom or self.zoom
        return self._replace(x=self.x + columns, y=self.y + rows, chosen_zoom=zoom, following=False)

    def zoomed(self, factor: float) -> "Camera":
        zoom = min(max((self.zoom or 1) * factor, LEAST_ZOOM), MOST_ZOOM)
        return self._replace(zoom=zoom, chosen_zoom=zoom)
