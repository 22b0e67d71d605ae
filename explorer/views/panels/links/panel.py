"""The frame round the links: the camera's buttons, the selected node, a bug's two pictures."""

from dataclasses import replace

from explorer.dlx.events import Relink, Unlink
from explorer.lessons.panels import Panel
from explorer.replay.counts import Count
from explorer.replay.mistakes import Fault
from explorer.replay.narration import node_name
from explorer.session import commands
from explorer.session.frame import Frame
from explorer.shapes import Box, Layer, Pane, Rect, Shape, Text
from explorer.views.panels.links.detail import detail
from explorer.views.panels.links.overview import overview
from explorer.views.panels.links.stage import Stage
from explorer.views.panels.links.steering import spotlit
from explorer.views.panels.links.viewport import Viewport, viewport
from explorer.views.style import Style
from explorer.views.widgets import Row, icon_button, inside, panel, scroll_bar
from explorer.words import phrase

WIDTH = 38

_FOOTER, _SUBTITLE = 26, 24


def links_area(frame: Frame, rect: Rect) -> Rect:
    """Where the links are drawn; after a bug, the left of its two pictures."""
    area = inside(rect).inset(-6, 0).split_bottom(_FOOTER, 2)[0]
    if isinstance(frame.moment.event, Fault):
        return area.split_top(_SUBTITLE)[1].split_left(area.w // 2 - 6)[0]
    return area


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    puzzle, event = frame.puzzle, frame.moment.event
    stage = _stage(frame, viewport(frame, links_area(frame, rect)))
    if isinstance(event, Fault):
        shapes = _beside_correct(frame, stage, event)
    else:
        shapes = _picture(frame, stage, "links")
    shapes += _footer(frame, stage, inside(rect).inset(-6, -3).split_bottom(_FOOTER)[1], style)
    rows = puzzle.say("rows", count=len(puzzle.problem.rows))
    columns = puzzle.say("columns", count=puzzle.problem.columns)
    note = phrase("window.matrix_size", rows=rows, columns=columns)
    return panel(
        Panel.LINKS, rect, [note], [*shapes, Pane(stage.view.area, stage.view)], frame, style
    )


def _stage(frame: Frame, view: Viewport) -> Stage:
    now, before, marks = frame.moment, frame.before, frame.marks
    stage = Stage(
        view, frame.fresh, now.links, before.links, frame.phase, marks, selected=frame.selected
    )
    if not frame.activity.kind.shows_pointers:
        return replace(stage, built=frame.activity.built or stage.extent)
    if now.count(Count.DONE):  # the links are whole again, whatever the board shows
        stage = replace(stage, marks=marks._replace(covered=frozenset()))
    # A step back plays the step that is being undone, in reverse.
    event = before.event if before.position == now.position + 1 else now.event
    if (asked := spotlit(frame)) is not None and not isinstance(event, Fault):
        stage.actor = asked
    elif isinstance(event, Unlink | Relink):
        stage.actor, stage.actor_axis = event.node, event.axis
    return stage


def _picture(frame: Frame, stage: Stage, name: str) -> list[Shape]:
    if stage.view.detailed:
        shapes = detail(stage, frame.puzzle, name)
    else:
        shapes = overview(stage, frame.puzzle, name, frame.pointer)
    return shapes + _scroll_bars(stage.view)


def _beside_correct(frame: Frame, stage: Stage, fault: Fault) -> list[Shape]:
    area, links, right = stage.view.area, stage.links, fault.expected
    walk = fault.nodes if fault.symptom == "circling" else ()
    stage = replace(stage, before=links, wrong=fault.nodes, walk=walk, other=right)
    beside = viewport(frame, area._replace(x=area.right + 12))
    correct = replace(
        stage,
        view=beside,
        links=right,
        before=right,
        other=links,
        wrong_colour="solution",
        marks=stage.marks._replace(live_rows=None),
    )
    y = area.y - _SUBTITLE / 2
    return [
        *_picture(frame, stage, "links"),
        *_picture(frame, correct, "correct links"),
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


def _footer(frame: Frame, stage: Stage, rect: Rect, style: Style) -> list[Shape]:
    row = Row(rect, style, gap=2)
    if not style.presenting:
        for icon, command, checked in (
            ("follow", commands.Follow(), frame.camera.following),
            ("overview", commands.ToggleOverview(), not stage.view.detailed),
            ("plus", commands.Zoom(1), False),
            ("minus", commands.Zoom(-1), False),
        ):
            row.shapes += icon_button(row.take(_FOOTER, True), icon, command, checked=checked)
    x, y, room = rect.x + 6, rect.centre[1], row.rest.w - 8
    if frame.selected is not None and not stage.built:
        nodes = frame.selected, *stage.links.pointers(frame.selected)
        names = (node_name(frame.puzzle, stage.links, node) for node in nodes)
        words = phrase(
            "window.pointers", **dict(zip(("x", "L", "R", "U", "D"), names, strict=True))
        )
        row.shapes.append(Text(x, y, words, 14, "hover", "bold", room=room))
    elif not style.presenting and not stage.built:
        hint = phrase("window.hint_detail" if stage.view.detailed else "window.hint_overview")
        row.shapes.append(Text(x, y, hint, 12, "muted", room=room))
    return row.shapes
