"""The frame round the links: the camera's buttons, the selected node, a bug's two pictures."""

from dataclasses import replace

from explorer.dlx.events import Relink, Unlink
from explorer.puzzles.marks import Marks
from explorer.replay.mistakes import Fault
from explorer.replay.narration import node_name
from explorer.session.activities import Build
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape, Text
from explorer.views.links.detail import detail
from explorer.views.links.overview import overview
from explorer.views.links.stage import Stage
from explorer.views.links.viewport import Viewport, spotlit, viewport
from explorer.views.style import Style
from explorer.views.widgets import Row, icon_button, inside, panel, scroll_bar
from explorer.words import phrase

_FOOTER, _SUBTITLE = 26, 24


def links_area(session: Session, rect: Rect) -> Rect:
    """Where the links are drawn; after a bug, the left of its two pictures."""
    area = inside(rect).inset(-6, 0).split_bottom(_FOOTER, 2)[0]
    if isinstance(session.activity.moment.event, Fault):
        return area.split_top(_SUBTITLE)[1].split_left(area.w // 2 - 6)[0]
    return area


def links_panel(session: Session, marks: Marks, rect: Rect, style: Style) -> Layer:
    puzzle, event = session.puzzle, session.activity.moment.event
    stage = _stage(session, marks, viewport(session, links_area(session, rect)))
    if isinstance(event, Fault):
        shapes = _beside_correct(session, stage, event)
    else:
        shapes = _picture(session, stage, "links")
    shapes += _footer(session, stage, inside(rect).inset(-6, -3).split_bottom(_FOOTER)[1], style)
    rows = puzzle.say("rows", count=len(puzzle.problem.rows))
    columns = puzzle.say("columns", count=puzzle.problem.columns)
    note = phrase("window.matrix_size", rows=rows, columns=columns)
    return panel("links", rect, [note], shapes, session.view, style)


def _stage(session: Session, marks: Marks, view: Viewport) -> Stage:
    activity, player = session.activity, session.player
    now = activity.moment
    before = player.before if player.now is now else now
    stage = Stage(
        view,
        session.document.timeline.start.links,
        now.links,
        before.links,
        player.phase,
        marks,
        selected=session.view.selected,
    )
    if isinstance(activity, Build):
        return replace(stage, built=activity.built)
    if activity.mode in ("hand", "optimum"):
        return replace(stage, built=stage.extent)
    if now.count("done"):  # the links are whole again, whatever the board shows
        stage = replace(stage, marks=marks._replace(covered=frozenset()))
    # A step back plays the step that is being undone, in reverse.
    event = before.event if before.position == now.position + 1 else now.event
    if (asked := spotlit(session)) is not None and not isinstance(event, Fault):
        stage.actor = asked
    elif isinstance(event, Unlink | Relink):
        stage.actor, stage.actor_axis = event.node, event.axis
    return stage


def _picture(session: Session, stage: Stage, name: str) -> list[Shape]:
    if stage.view.detailed:
        shapes = detail(stage, session.puzzle, name)
    else:
        shapes = overview(stage, session.puzzle, name, session.view.pointer)
    return shapes + _scroll_bars(stage.view)


def _beside_correct(session: Session, stage: Stage, fault: Fault) -> list[Shape]:
    area, links, right = stage.view.area, stage.links, fault.expected
    walk = fault.nodes if fault.symptom == "circling" else ()
    stage = replace(stage, before=links, wrong=fault.nodes, walk=walk, other=right)
    beside = viewport(session, area._replace(x=area.right + 12))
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
        *_picture(session, stage, "links"),
        *_picture(session, correct, "correct links"),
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


def _footer(session: Session, stage: Stage, rect: Rect, style: Style) -> list[Shape]:
    row, desk = Row(rect, style, gap=2), session.view
    if not style.presenting:
        for icon, command, checked in (
            ("follow", ("follow",), desk.camera.following),
            ("overview", ("overview",), not stage.view.detailed),
            ("plus", ("zoom", 1), False),
            ("minus", ("zoom", -1), False),
        ):
            row.shapes += icon_button(row.take(_FOOTER, True), icon, command, checked=checked)
    x, y, room = rect.x + 6, rect.centre[1], row.rest.w - 8
    if desk.selected is not None and not stage.built:
        nodes = desk.selected, *stage.links.pointers(desk.selected)
        names = (node_name(session.puzzle, stage.links, node) for node in nodes)
        words = phrase(
            "window.pointers", **dict(zip(("x", "L", "R", "U", "D"), names, strict=True))
        )
        row.shapes.append(Text(x, y, words, 14, "hover", "bold", room=room))
    elif not style.presenting and not stage.built:
        hint = phrase("window.hint_detail" if stage.view.detailed else "window.hint_overview")
        row.shapes.append(Text(x, y, hint, 12, "muted", room=room))
    return row.shapes
