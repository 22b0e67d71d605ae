"""The whole window as one list of shapes."""

from explorer.controls.keys import key_for
from explorer.puzzles.marks import Marks
from explorer.session.activities import Compare
from explorer.session.dialogs import Menu
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape, Spot, Text
from explorer.views.board import board_panel
from explorer.views.code import code_panel
from explorer.views.compare import compare_panel
from explorer.views.dialogs import dialog
from explorer.views.gallery import gallery_panel
from explorer.views.layout import Layout
from explorer.views.lesson import lesson_card
from explorer.views.links.panel import links_panel
from explorer.views.spots import spots
from explorer.views.style import Style, paragraph
from explorer.views.toolbar import toolbar
from explorer.views.transport import transport
from explorer.views.tree.panel import tree_panel
from explorer.views.widgets import icon_button
from explorer.words import Words


def compose(session: Session, layout: Layout, style: Style) -> list[Shape]:
    screen, view = layout.screen, session.view
    if view.blank:
        return [Box(screen, "black"), Spot(screen, command=("blank",))]
    marks = session.marks()
    shapes: list[Shape] = [Box(screen, "page")]
    if layout.toolbar:
        shapes.append(toolbar(session.document.setup, session.activity.mode, layout.toolbar, style))
    if layout.lesson and session.course:
        shapes.append(lesson_card(session, session.course, layout.lesson, style))
    shapes += (_panel(name, session, marks, rect, style) for name, rect in layout.panels.items())
    if layout.transport:
        shapes.append(transport(session, layout.transport, style))
    if view.presenting and view.pointer and view.pointer[1] < 60:
        shapes += icon_button(
            Rect(screen.centre[0] - 18, 4, 36, 30), "close", ("present",), framed=True
        )
    if session.notice and layout.transport:
        shapes += _bubble(
            session.notice, (screen.centre[0], layout.transport.y - 52), screen, 15, style
        )
    if session.dialog:
        under = session.dialog.under if isinstance(session.dialog, Menu) else None
        anchor = (
            next((s.rect for s in spots(shapes) if s.command == under), None) if under else None
        )
        shapes += dialog(session.dialog, screen, anchor, style)
    shapes += _feedback(session, shapes, screen, style)
    return shapes


def _panel(name: str, session: Session, marks: Marks, rect: Rect, style: Style) -> Layer:
    if name == "compare" and isinstance(session.activity, Compare):
        return compare_panel(session, session.activity, rect, style)
    if name == "solutions":
        return gallery_panel(session, rect, style)
    if name == "code":
        return code_panel(session, rect, style)
    draw = {"board": board_panel, "links": links_panel, "tree": tree_panel}[name]
    return draw(session, marks, rect, style)


def _feedback(session: Session, shapes: list[Shape], screen: Rect, style: Style) -> list[Shape]:
    """The shade on the button under the pointer, its tooltip, and the keyboard's focus ring."""
    view, feedback = session.view, list[Shape]()
    spot = view.pointed
    if spot and spot.command and spot.rect != screen and spot.command[0] not in ("scrub", "jump"):
        feedback.append(
            Box(spot.rect, "ink", radius=19 if spot.command == ("play",) else 7, alpha=0.07)
        )
    if view.focus and (
        focused := next((s for s in spots(shapes) if s.command == view.focus), None)
    ):
        feedback.append(Box(focused.rect.inset(-2), None, "focus", 9, 2.5))
    if spot and spot.tip and view.show_tip and not session.dialog:
        key = spot.command and key_for(spot.command)
        words = f"{style.say(spot.tip)}  ({key})" if key else spot.tip
        x, rect = spot.rect.centre[0], spot.rect
        feedback += _bubble(
            words,
            (x, rect.y - 8 if rect.y > 110 else rect.bottom + 8),
            screen,
            13,
            style,
            rect.y <= 110,
        )
    return feedback


def _bubble(
    words: Words,
    at: tuple[float, float],
    screen: Rect,
    size: float,
    style: Style,
    below: bool = False,
) -> list[Shape]:
    lines = style.wrap(words, size, min(size * 40, screen.w - 60))[:6]
    width, height = (
        max(style.width(line, size) for line in lines) + 22,
        len(lines) * size * 1.4 + 12,
    )
    x = min(max(at[0] - width / 2, 6), screen.w - width - 6)
    rect = Rect(x, at[1] if below else at[1] - height, width, height)
    text: list[Text] = paragraph(lines, rect.inset(10, 6), size, "panel")
    return [Box(rect, "ink", radius=7), *text]
