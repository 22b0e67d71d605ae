"""The links panel as someone would read it: from its shapes alone."""

from math import dist

from explorer.session.framing import frame_of
from explorer.shapes import Box, Layer, Line, Spot, Text
from explorer.views.screen import Canvas
from explorer.words import spell
from tests.screens import rough_width

LAPTOP = 1280, 640


class Reading:
    """Places are on the screen. A node counts only if the whole of it is in view."""

    def __init__(self, session, size=LAPTOP):
        self.nodes, self.row_rects, self.lines, self.texts, self.stubs = {}, {}, [], [], []
        self.links = session.activity.moment.links
        screen = Canvas(size, lambda scale: rough_width).draw(frame_of(session), 60).shapes
        [panel] = (s for s in screen if isinstance(s, Layer) and s.name == "links")
        for layer in panel.shapes:
            if isinstance(layer, Layer):
                self._read(layer)
        self.rows = sorted(self.row_rects)
        self.columns = sorted(x for x in self.nodes if x and self.links.is_header(x))

    def _read(self, layer):
        dx, dy = layer.origin
        for shape in layer.shapes:
            if isinstance(shape, Text):
                self.texts.append(shape)
            elif isinstance(shape, Line):
                points = tuple((x + dx, y + dy) for x, y in shape.points)
                self.lines.append(shape._replace(points=points))
            elif isinstance(shape, Spot):
                self._read_spot(shape, shape.rect.moved(dx, dy), layer.rect)
            elif _is_stub(shape):
                self.stubs.append(shape.rect.moved(dx, dy))

    def _read_spot(self, spot, rect, clip):
        if spot.node is None:
            if clip.y <= rect.y and rect.bottom <= clip.bottom:
                self.row_rects[spot.rows[0]] = rect
            return
        box = rect.inset(4) if spot.node else rect
        if clip.holds((box.x, box.y)) and clip.holds((box.right, box.bottom)):
            self.nodes[spot.node] = box

    def words(self):
        return [spell(text.words, "en") for text in self.texts]

    def arrows(self):
        """From where to where each solid arrow leads, as (column, row)."""
        places = {box: self.place_of(x) for x, box in self.nodes.items()}
        places |= {stub: self._place_at(stub.centre) for stub in self.stubs}

        def at(point):
            box = min(places, key=lambda box: _distance(box, point))
            assert _distance(box, point) < 2, "an arrow ends in the air"
            return places[box]

        return {(at(line.points[0]), at(line.points[-1])) for line in self.lines}

    def place_of(self, x):
        """A gap has the number of the line before it, and a half."""
        column, row = self.links.column[x], self.links.row[x]
        return _slot(column, [0, *self.columns]), _slot(row, [0, *self.rows])

    def _place_at(self, point):
        """A stub is in one line and one gap."""
        columns = {c: self.nodes[c].centre[0] for c in (0, *self.columns)}
        rows = {0: self.nodes[0].centre[1]} | {r: self.row_rects[r].centre[1] for r in self.rows}
        return _line_at(point[0], columns, 3), _line_at(point[1], rows, 13)


def real_pointers(links, picture):
    """Of each list in view. Only those that stay inside one gap have no arrow."""
    lists = [("column", links.members[column]) for column in picture.columns]
    lists += [("row", links.nodes_of_row(row)) for row in (0, *picture.rows)]
    return {
        (picture.place_of(x), picture.place_of(pointer[x]))
        for axis, nodes in lists
        for pointer in links.along(axis)
        for x in nodes
        if links.unlinked[x] != axis
        and (x in picture.nodes or picture.place_of(x) != picture.place_of(pointer[x]))
    }


def _is_stub(shape):
    solid = isinstance(shape, Box) and shape.radius and shape.fill != "panel"
    return solid and min(shape.rect.w, shape.rect.h) < 10


def _slot(line, shown):
    return line if line in shown else max(other for other in shown if other < line) + 0.5


def _line_at(place, lines, within):
    near = [line for line, at in lines.items() if abs(at - place) <= within]
    return near[0] if near else max(line for line, at in lines.items() if at < place) + 0.5


def _distance(box, point):
    inside = min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)
    return dist(point, inside)
