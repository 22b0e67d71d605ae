"""The camera on the links."""

from typing import NamedTuple

LEAST_ZOOM, MOST_ZOOM = 0.001, 2.2
DETAIL_ZOOM = 0.6  # below this the links are an overview, without arrows


class Camera(NamedTuple):
    """`x` and `y` are how many columns and rows have scrolled out at the left and the top."""

    x: float = 0
    y: float = 0
    zoom: float | None = None  # None until the first frame
    chosen_zoom: float | None = None  # None leaves it to the view
    following: bool = True
    folded: bool = True

    def moved(self, columns: float, rows: float) -> "Camera":
        """By the user, so from now on it stays where it is put."""
        return Camera(
            self.x + columns, self.y + rows, self.zoom, self.chosen_zoom or self.zoom, False
        )

    def zoomed(self, factor: float) -> "Camera":
        zoom = min(max((self.zoom or 1) * factor, LEAST_ZOOM), MOST_ZOOM)
        return self._replace(zoom=zoom, chosen_zoom=zoom)
