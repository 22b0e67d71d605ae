"""Each row and each column as shapes. Those that stand still are made once for a whole step."""

from collections.abc import Iterable
from math import ceil
from typing import NamedTuple

from explorer.dlx.links import ROOT, Axis
from explorer.puzzles.drawing import corner_strike
from explorer.puzzles.puzzle import Puzzle
from explorer.shapes import Box, Rect, Shape, Spot
from explorer.views.memo import remembered
from explorer.views.panels.links import nodes
from explorer.views.panels.links.arrows import Arrows, Drawn
from explorer.views.panels.links.bands import header_colours
from explorer.views.panels.links.labels import labels_of
from explorer.views.panels.links.nodes import Look
from explorer.views.panels.links.positions import Stage


class _Made(NamedTuple):
    arrows: dict[tuple[Axis, int], Drawn]
    nodes: dict[int, list[Shape]]  # by row


@remembered
def _made_for(_likeness: object) -> _Made:
    return _Made({}, {})


class Lists:
    """Only the share `wired` of them have their arrows; a plain thread stands for each other."""

    def __init__(self, stage: Stage, puzzle: Puzzle, wired: float = 1) -> None:
        self.stage, self.puzzle, self.wired = stage, puzzle, wired
        self._made = _made_for((stage.likeness(), puzzle.numbered))
        self._arrows = {"row": Arrows(stage, "row"), "column": Arrows(stage, "column")}

    def arrows(self, axis: Axis, lines: Iterable[int]) -> list[Shape]:
        drawn = [] if self.stage.built else [self._along(axis, line) for line in lines]
        return [s for each in drawn for s in each.plain] + [s for each in drawn for s in each.bold]

    def nodes(self, rows: Iterable[int]) -> list[Shape]:
        """Row 0 is the headers'."""
        shapes, made = list[Shape](), self._made.nodes
        for row in rows:
            moves = self.stage.moves("row", row)
            if moves or (own := made.get(row)) is None:
                own = self._nodes(row) if row else self._headers()
            if not moves:
                made[row] = own
            shapes += own
        return shapes

    def _along(self, axis: Axis, line: int) -> Drawn:
        stage, made = self.stage, self._made.arrows
        if self.wired < 1 and not self._is_wired(axis, line):
            return Drawn([self._thread(axis, line)], [])
        moves = stage.moves(axis, line)
        if moves or (drawn := made.get((axis, line))) is None:
            in_view = stage.in_columns[line] if axis == "column" else stage.in_view(line)
            drawn = self._arrows[axis].along(line, in_view)
        if not moves:
            made[axis, line] = drawn
        return drawn

    def _is_wired(self, axis: Axis, line: int) -> bool:
        """The dancing node's list comes first, and the rest follow from the top left corner."""
        stage = self.stage
        lines = (0, *stage.rows) if axis == "row" else stage.columns
        dancing = axis == stage.actor_axis and line == stage.line_of_actor(axis)
        return (0 if dancing else lines.index(line)) < ceil(self.wired * len(lines))

    def _thread(self, axis: Axis, line: int) -> Box:
        grid = self.stage.grid
        left, top = grid.columns.place(0) + 30 * grid.sizes.zoom, grid.rows.place(0)
        if axis == "row":
            return Box(Rect(left, grid.rows.place(line), grid.bounds.right - left, 1), "border")
        return Box(Rect(grid.columns.place(line), top, 1, grid.bounds.bottom - top), "border")

    def _nodes(self, row: int) -> list[Shape]:
        stage, shapes = self.stage, list[Shape]()
        for x in stage.in_view(row):
            pin, look, dancing = stage.pin(x), self._look(x), x == stage.actor
            if stage.built:
                shapes += nodes.one(pin, look.colour)
            else:
                shapes += nodes.node(pin, look, dancing, x if stage.grid.sizes.digits else None)
            shapes.append(Spot(pin.reach, (row,), (stage.links.column[x],), node=x))
        return shapes

    def _headers(self) -> list[Shape]:
        stage, puzzle, shapes = self.stage, self.puzzle, list[Shape]()
        links, marks, cut = stage.links, stage.marks, labels_of(puzzle).cut
        colours = header_colours(marks)
        if not stage.built:
            pin = stage.pin(ROOT)
            look = Look("link", stage.actor_is_new and stage.actor == ROOT, stage.selected == ROOT)
            shapes += [
                *nodes.root(pin, look, stage.grid.sizes.digits > 0),
                Spot(pin.box, node=ROOT),
            ]
        for x in stage.columns:
            pin, look = stage.pin(x), self._look(x, colours.get(x))
            if x in marks.witnesses or x == marks.stuck:
                shapes.append(Box(pin.box.inset(-3), None, look.colour, 9 * pin.zoom, 1.5, True))
            secondary = x in links.problem.secondary and not links.unlinked[x]
            size = None if stage.built else links.size[x]
            shapes += nodes.header(pin, look, secondary, cut(puzzle.column_label(x)), size)
            if x in marks.marked:
                shapes += corner_strike(pin.box)
            shapes.append(Spot(pin.reach, columns=(x,), node=x, tip=puzzle.column_name(x)))
        return shapes

    def _look(self, x: int, colour: str | None = None) -> Look:
        stage = self.stage
        selected = x == stage.selected
        if x == stage.actor or x in stage.wrong:
            return Look("focus" if x == stage.actor else stage.wrong_colour, True, selected)
        if stage.links.row[x] in stage.path:
            return Look(stage.marks.path_colour, False, selected)
        if stage.links.row[x] in stage.reach and stage.links.column[x] in stage.marks.just_marked:
            colour = "prune"
        return Look(colour or ("node" if stage.is_live(x) else "faint"), False, selected)
