from explorer.controls.scrolling import ListScroller
from explorer.controls.spots import pane_at, spot_at, spots
from explorer.shapes import Layer, Pane, Rect, Spot

SQUARE = Rect(0, 0, 10, 10)


def test_the_last_of_overlapping_shapes_is_found():
    below, above = Spot(SQUARE, cell=1), Spot(SQUARE, cell=2)
    back, front = Pane(SQUARE, ListScroller(1)), Pane(SQUARE, ListScroller(2))
    shapes = [below, back, above, front]
    assert (spot_at(shapes, (5, 5)), pane_at(shapes, (5, 5))) == (above, front)
    assert (spot_at(shapes, (15, 5)), pane_at(shapes, (15, 5))) == (None, None)


def test_a_layer_moves_its_spots_and_clips_them():
    shapes = [Layer("scrolled", Rect(100, 200, 5, 50), None, [Spot(SQUARE)], origin=(100, 200))]
    moved = Spot(Rect(100, 200, 10, 10))
    assert [*spots(shapes)] == [moved]
    assert spot_at(shapes, (102, 205)) == moved
    assert spot_at(shapes, (108, 205)) is None
