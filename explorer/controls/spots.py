"""Finding the Spots and the Panes in a list of shapes."""

from collections.abc import Iterator, Sequence

from explorer.shapes import Layer, Pane, Point, Shape, Spot


def spot_at(shapes: Sequence[Shape], point: Point) -> Spot | None:
    for shape in reversed(shapes):
        if type(shape) is Spot and shape.rect.holds(point):
            return shape
        if type(shape) is Layer and shape.rect.holds(point):
            inner = point[0] - shape.origin[0], point[1] - shape.origin[1]
            if found := spot_at(shape.shapes, inner):
                return _outside(found, shape)
    return None


def spots(shapes: Sequence[Shape]) -> Iterator[Spot]:
    for shape in shapes:
        if type(shape) is Spot:
            yield shape
        elif type(shape) is Layer:
            yield from (_outside(spot, shape) for spot in spots(shape.shapes))


def pane_at(shapes: Sequence[Shape], point: Point) -> Pane | None:
    """The topmost. A pane is never in a layer that scrolls."""
    for shape in reversed(shapes):
        if type(shape) is Pane and shape.rect.holds(point):
            return shape
        if (
            type(shape) is Layer
            and shape.rect.holds(point)
            and (pane := pane_at(shape.shapes, point))
        ):
            return pane
    return None


def _outside(spot: Spot, layer: Layer) -> Spot:
    return spot._replace(rect=spot.rect.moved(*layer.origin)) if any(layer.origin) else spot
