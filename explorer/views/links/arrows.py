"""One arrow for each pointer, read straight from the links.

Rows and columns are drawn by the same code. `u` runs along the list and `v` across it; a node
lifts out towards lower v, and the arrow that wraps round runs on the side of higher v.
"""

from collections.abc import Iterator

from explorer.dlx.links import Axis
from explorer.shapes import Curve, Line, Point, Rect, Shape, Text
from explorer.views.links.stage import Stage


class Arrows:
    def __init__(self, stage: Stage, axis: Axis) -> None:
        self.stage, self.axis, self.z = stage, axis, stage.view.zoom
        self.head = max(5.2 * self.z, 4)
        back, forth = stage.links.along(axis)
        was_back, was_forth = stage.before.along(axis)
        self.pointers = {-1: (was_back, back), 1: (was_forth, forth)}
        actor = stage.actor
        dancing = stage.actor_axis == axis
        # The two pointers that the dancing node's neighbours change.
        self.changing = (
            {(back[actor], 1), (forth[actor], -1)} if actor is not None and dancing else set()
        )

    def of(self, x: int, keeps_quiet: bool) -> Iterator[tuple[int, Shape]]:
        """Both pointers of a node, each with its importance: the higher is drawn on top."""
        stage = self.stage
        lift = stage.lift(x, self.axis)
        for way, (was, now) in self.pointers.items():
            colour, width, rank = self._pen(x, way, now[x])
            if lift > 0:
                if rank or not keeps_quiet:
                    yield rank, self._kept(x, way, now[x], colour, width, min(1, lift * 3))
            elif was[x] == now[x] or stage.phase >= 1:
                yield rank, self._linked(x, way, now[x], now[x], colour, width)
            elif self._wraps(x, way, was[x]) == self._wraps(x, way, now[x]):
                yield rank, self._linked(x, way, was[x], now[x], colour, width)
            else:
                target, shown = (
                    (was[x], 1 - stage.phase) if stage.phase < 0.5 else (now[x], stage.phase)
                )
                arrow = self._linked(x, way, target, target, colour, width)
                yield rank, arrow._replace(alpha=2 * shown - 1) if rank else arrow
            if x == stage.selected:
                yield rank, self._letter(x, way)

    def _pen(self, x: int, way: int, target: int) -> tuple[str, float, int]:
        stage, bold = self.stage, max(2, 1.7 * self.z)
        if x == stage.selected:
            return "hover", bold, 3
        if way > 0 and self.axis == "row" and x in stage.walk:
            return stage.wrong_colour, bold, 2
        if x in stage.wrong and stage.other and stage.other.along(self.axis)[way > 0][x] != target:
            return stage.wrong_colour, bold, 2
        if (x, way) in self.changing or (x == stage.actor and self.changing):
            return (
                "focus",
                bold if x != stage.actor or not stage.lift(x, self.axis) else bold * 0.75,
                1,
            )
        if (
            self.axis == "row"
            and stage.links.row[x] in stage.path
            and stage.links.unlinked[x] != "row"
        ):
            return "path", 1, 0
        return "link" if stage.is_live(x) and stage.is_live(target) else "faint", 1, 0

    def _wraps(self, x: int, way: int, target: int) -> bool:
        return (target - x) * way <= 0  # nodes are numbered from the left and from the top

    def _linked(
        self, x: int, way: int, was: int, now: int, colour: str, width: float
    ) -> Line | Curve:
        stage, z = self.stage, self.z
        u, v = self._edge(x, way), self._across(x)
        old, new = self._edge(was, -way), self._edge(now, -way)
        end = old + (new - old) * stage.phase
        if self._wraps(x, way, now):
            points = tuple(map(self._point, self._wrap(x, way, u, v, end, now)))
            quiet = self.axis == "column" and colour == "link"  # a third long line is clutter
            return Line(points, "faint" if quiet else colour, width, 6 * z, self.head)
        v -= 3 * way * z
        actor = stage.actor
        if (
            actor is not None
            and (x, way) in self.changing
            and (lift := stage.lift(actor, self.axis))
        ):
            dip, third = v + 13 * z * lift, (end - u) / 3
            bend = (u, v), (u + third, dip), (end - third, dip), (end, v)
            return self._curve(bend, colour, width)
        return Line((self._point((u, v)), self._point((end, v))), colour, width, head=self.head)

    def _wrap(self, x: int, way: int, u: float, v: float, end: float, target: int) -> list[Point]:
        z, is_header = self.z, self.stage.links.is_header
        if self.axis == "column" and (is_header(x) or is_header(target)):
            # This one meets the header from below, so that it stays clear of the headers' row.
            lane, top = v + 13 * z, self._edge(x if way < 0 else target, 1)
            foot = self._edge(target if way < 0 else x, 1)
            turn = foot + 11 * z
            points = [(foot, v), (turn, v), (turn, lane), (top, lane)]
            return points if way > 0 else points[::-1]
        lane, reach = (v - 38 * z, 7 * z) if is_header(x) else (v + 14 * z, 11 * z)
        out, back = u + way * reach, end - way * reach
        return [(u, v), (out, v), (out, lane), (back, lane), (back, v), (end, v)]

    def _kept(
        self, x: int, way: int, target: int, colour: str, width: float, alpha: float
    ) -> Curve:
        """A pointer of an unlinked node, which still leads where it did."""
        z, own, other = self.z, self._box(x), self._box(target)
        start = own.centre[0] + way * own.w / 2, own.centre[1]
        if target == x:  # one small loop at each side
            reach = start[0] + way * 17 * z
            end = start[0], start[1] + 3 * z
            start = start[0], start[1] - 3 * z
            points = start, (reach, start[1] - 9 * z), (reach, end[1] + 9 * z), end
        elif self._wraps(x, way, target):
            end = other.centre[0] - way * 3 * z, other.y
            arch = min(own.y, other.y) - 16 * z
            points = start, (start[0] + way * 20 * z, arch), (end[0], arch), end
        else:
            end = other.centre[0] - way * (other.w / 2 - 2 * z), other.y + z
            level = min(start[1], end[1] - 8 * z)
            points = start, (start[0] + way * 10 * z, level), (end[0] - way * 12 * z, level), end
        return self._curve(points, colour, width)._replace(dashed=True, alpha=alpha)

    def _letter(self, x: int, way: int) -> Text:
        box, letter = self.stage.box(x), ("LR" if self.axis == "row" else "UD")[way > 0]
        if self.axis == "row":
            place = box.centre[0] + way * (box.w / 2 + 8), box.y - 3
        else:
            place = box.centre[0] + way * -10, box.centre[1] + way * (box.h / 2 + 12)
        return Text(*place, letter, 12, "hover", "bold", "centre")

    def _box(self, x: int) -> Rect:
        """In u and v. Seen from its column, a header scrolls away with the rows."""
        box = self.stage.box(x)
        if self.axis == "row":
            return box
        scrolled = self.stage.scrolled if self.stage.links.is_header(x) else 0
        return Rect(box.y - scrolled, box.x, box.h, box.w)

    def _edge(self, x: int, way: int) -> float:
        box = self._box(x)
        return box.x + box.w + 1 if way > 0 else box.x - 1

    def _across(self, x: int) -> float:
        cx, cy = self.stage.home(x)
        return cx if self.axis == "column" else cy + 6 * self.z * self.stage.links.is_header(x)

    def _point(self, point: Point) -> Point:
        """Back in x and y, and not far outside the view, where a long arrow would only cost."""
        x, y = point if self.axis == "row" else (point[1], point[0])
        area = self.stage.view.area
        return min(max(x, area.x - 200), area.right + 200), min(
            max(y, area.y - 200), area.bottom + 200
        )

    def _curve(self, points: tuple[Point, Point, Point, Point], colour: str, width: float) -> Curve:
        a, b, c, d = map(self._point, points)
        return Curve((a, b, c, d), colour, width, self.head + width - 1)
