"""The frame round the links: which picture is drawn, its heading, and a bug's two pictures."""

from dataclasses import replace

from explorer.dlx.events import Relink, Unlink
from explorer.lessons.panels import Panel
from explorer.replay.asides import AddNode
from explorer.replay.counts import Count
from explorer.replay.mistakes import Fault
from explorer.session.camera import Fold, Lines
from explorer.session.frame import Frame
from explorer.session.slide_frame import is_asking, staging_of
from explorer.shapes import Box, Layer, Pane, Rect, Shape, Text
from explorer.views.panels.links import footer
from explorer.views.panels.links.detail import folded, unfolded
from explorer.views.panels.links.fold_sizes import between, pleated, projected
from explorer.views.panels.links.gaps import gap_spots
from explorer.views.panels.links.grid import Grid
from explorer.views.panels.links.one_list import one_list
from explorer.views.panels.links.overview import overview
from explorer.views.panels.links.pages import written_by
from explorer.views.panels.links.positions import Stage
from explorer.views.panels.links.steering import least_zoom, spotlit
from explorer.views.panels.links.viewport import Viewport, existing, extent_of, viewport
from explorer.views.slides.legible import legible
from explorer.views.text.style import Style
from explorer.views.widgets import inside, panel, scroll_bar
from explorer.words import Words, phrase

WIDTH = 38

_SUBTITLE = 24


def links_area(frame: Frame, rect: Rect) -> Rect:
    """Where the links are drawn; after a bug, the left of its two pictures."""
    area = inside(rect).inset(-6, 0)
    if _has_footer(frame):
        area = area.split_bottom(footer.HEIGHT)[0]
    if isinstance(frame.moment.event, Fault):
        return area.split_top(_SUBTITLE)[1].split_left(area.w // 2 - 6)[0]
    return area


def _has_footer(frame: Frame) -> bool:
    """A projector's height goes to the links, unless a node's pointers have been asked for."""
    return not frame.presenting or frame.selected is not None


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    if staging_of(frame).one_list:
        return panel(Panel.LINKS, rect, [], one_list(frame, inside(rect)), frame, style)
    event, view = frame.moment.event, viewport(frame, links_area(frame, rect))
    stage = _stage(frame, _grid(frame, view))
    if isinstance(event, Fault):
        shapes = _beside_correct(frame, stage, view, event, style)
    else:
        shapes = _picture(frame, stage, view, style, "links")
    if _has_footer(frame):
        strip = inside(rect).inset(-6, -3).split_bottom(footer.HEIGHT)[1]
        shapes += footer.footer(frame, stage, view, strip, style)
    return panel(Panel.LINKS, rect, _notes(frame), [*shapes, Pane(view.area, view)], frame, style)


def _notes(frame: Frame) -> list[Words]:
    """The size of the matrix, and how much of it a fold shows."""
    say, problem = frame.puzzle.say, frame.puzzle.problem
    rows, columns = say("rows", count=len(problem.rows)), say("columns", count=problem.columns)
    if not (fold := frame.camera.fold) or not any(lines.gaps() for lines in fold):
        return [phrase("links.size", rows=rows, columns=columns)]

    def part(lines: Lines, whole: Words) -> Words:
        return phrase("links.part", shown=len(lines.shown), whole=whole)

    rows_shown = part(fold.rows, rows)
    return [phrase("links.parts", rows=rows_shown, columns=part(fold.columns, columns)), rows_shown]


def _grid(frame: Frame, view: Viewport) -> Grid:
    camera = frame.camera
    if not camera.fold:
        return view.grid(extent_of(frame))

    def laid_out(fold: Fold) -> Grid:
        if frame.presenting:
            return projected(fold, view.area, view.header, view.digits, least_zoom(frame, view))
        return pleated(fold, view.area, view.header, view.digits)

    grid = laid_out(camera.fold)
    if not camera.last_fold:
        return grid
    gently = camera.slid**2 * (3 - 2 * camera.slid)
    return between(laid_out(camera.last_fold), grid, gently)


def _stage(frame: Frame, grid: Grid) -> Stage:
    now, before, marks = frame.moment, frame.before, frame.marks
    stage = Stage(grid, frame.fresh, now.links, before.links, frame.phase, marks)
    stage.projected, stage.asking = frame.presenting, is_asking(frame)
    stage.selected = existing(frame, frame.selected)
    stage.pointed = existing(frame, frame.pointed.node if frame.pointed else None)
    if not frame.activity.kind.shows_pointers:
        return replace(stage, built=extent_of(frame))
    if isinstance(now.event, AddNode):  # only a single step forward has motion
        x = now.event.node
        one_step = before.event == replace(now.event, node=x - 1)
        was = before.links if one_step else now.links
        return replace(stage, before=was, one_step=one_step, actor=x, actor_is_new=True)
    if now.count(Count.DONE):  # the links are whole again, whatever the board shows
        stage = replace(stage, marks=marks._replace(covered=frozenset()))
    stage.one_step = abs(now.position - before.position) == 1
    if grid.folded and not stage.one_step:  # the fold is all that moves
        stage = replace(stage, before=now.links)
    # A step back plays the step that is being undone, in reverse.
    event = before.event if before.position == now.position + 1 else now.event
    if (asked := spotlit(frame)) is not None and not isinstance(event, Fault):
        stage.actor = asked
    elif isinstance(event, Unlink | Relink):
        stage.actor, stage.actor_axis = event.node, event.axis
    elif frame.presenting and frame.grain != "link":
        stage.written = written_by(frame.setup, frame.fresh, now)
    return stage


def _picture(frame: Frame, stage: Stage, view: Viewport, style: Style, name: str) -> list[Shape]:
    puzzle, pointer = frame.puzzle, frame.pointer
    if stage.grid.folded:
        shapes = folded(stage, puzzle, style, name, frame.camera.wired)
        return [*shapes, *gap_spots(stage.grid, view, pointer)] if pointer else shapes
    if view.detailed:
        return unfolded(stage, view, puzzle, style, name) + _scroll_bars(view)
    shapes = overview(stage, view, puzzle, name, pointer)
    return (legible(shapes, style) if frame.presenting else shapes) + _scroll_bars(view)


def _beside_correct(
    frame: Frame, stage: Stage, view: Viewport, fault: Fault, style: Style
) -> list[Shape]:
    area, links, right = view.area, stage.links, fault.expected
    walk = fault.nodes if fault.symptom == "circling" else ()
    stage = replace(stage, before=links, wrong=fault.nodes, walk=walk, other=right)
    beside = viewport(frame, area._replace(x=area.right + 12))
    correct = replace(
        stage,
        grid=_grid(frame, beside),
        links=right,
        before=right,
        other=links,
        wrong_colour="solution",
        marks=stage.marks._replace(live_rows=None),
    )
    y = area.y - _SUBTITLE / 2
    return [
        *_picture(frame, stage, view, style, "links"),
        *_picture(frame, correct, beside, style, "correct links"),
        Box(Rect(area.right + 5, area.y - _SUBTITLE, 1, area.h + _SUBTITLE), "border"),
        Text(area.centre[0], y, phrase("teaching.with_bug"), 16, "error", "bold", "centre"),
        Text(
            beside.area.centre[0], y, phrase("teaching.correct"), 16, "solution", "bold", "centre"
        ),
    ]


def _scroll_bars(view: Viewport) -> list[Shape]:
    area, camera, (across, down) = view.body.inset(-4, -1), view.camera, view.span
    return [
        *scroll_bar(area, camera.x, across, view.columns, level=True),
        *scroll_bar(area, camera.y, down, view.rows),
    ]
