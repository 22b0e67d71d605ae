"""Finding the Spots in a list of shapes."""

from collections.abc import Iterator, Sequence

from explorer.shapes import Layer, Point, Shape, Spot


def spot_at(shapes: Sequence[Shape], point: Point) -> Spot | None:
    for shape in reversed(shapes):
        if type(shape) is Spot:
            if shape.rect.holds(point):
                return shape
        elif (
            type(shape) is Layer
            and shape.rect.holds(point)
            and (found := spot_at(shape.shapes, point))
        ):
            return found
    return None


def spots(shapes: Sequence[Shape]) -> Iterator[Spot]:
    for shape in shapes:
        if type(shape) is Spot:
            yield shape
        elif type(shape) is Layer:
            yield from spots(shape.shapes)
