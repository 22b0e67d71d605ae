"""The puzzle's picture, the controls that edit it, and the running totals."""

from decimal import Decimal
from itertools import groupby

from explorer.puzzles.marks import Marks
from explorer.puzzles.pictures import draw
from explorer.puzzles.puzzle import Puzzle
from explorer.session.activities.activity import Choice
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape, Text
from explorer.views.memo import remembered
from explorer.views.style import Style
from explorer.views.widgets import Row, clickable, icon_button, inside, panel, stepper
from explorer.words import Words, phrase, spell

_LINE, _LINE_GAP, _TOTALS = 28, 6, 50
_SIDEBAR, _SLIM_TOTALS = 300, 20


def board_panel(session: Session, marks: Marks, rect: Rect, style: Style) -> Layer:
    picture, document = inside(rect), session.document
    editable = not style.presenting
    lines = len({setting.group for setting in session.puzzle.settings()}) + 1 if editable else 0
    totals_height = _SLIM_TOTALS if style.presenting else _TOTALS
    height = lines * (_LINE + _LINE_GAP) + totals_height
    if editable and picture.w - _SIDEBAR > picture.h - height + 60:
        picture, controls = picture.split_left(picture.w - _SIDEBAR - 14, 14)
        controls = controls.inset(0, (controls.h - height) / 2)
    else:
        picture, controls = picture.split_bottom(height, 10)
    editing, totals = controls.split_bottom(totals_height)
    shapes = [
        *_picture(session.puzzle, picture.inset(0, 0 if editable else 6), marks),
        *_totals(session, marks, totals, style),
    ]
    if editable:
        shapes += _editing(
            session.puzzle, bool(document.undos), bool(document.redos), editing, style
        )
    return panel("board", rect, [session.puzzle.summary()], shapes, session.view, style)


@remembered
def _picture(puzzle: Puzzle, area: Rect, marks: Marks) -> list[Shape]:
    return draw(puzzle, area, marks)


@remembered
def _editing(
    puzzle: Puzzle, can_undo: bool, can_redo: bool, area: Rect, style: Style
) -> list[Shape]:
    shapes: list[Shape] = []
    settings = puzzle.settings()
    indent = max((style.width(setting.group, 13) for setting in settings), default=0) + 10
    for group, members in groupby(settings, lambda setting: setting.group):
        line, area = area.split_top(_LINE, _LINE_GAP)
        row, together = Row(line, style), [*members]
        shapes.append(Text(row.take(indent - row.gap).x, line.centre[1], group, 13, "muted"))
        width = (row.rest.w + row.gap) / len(together) - row.gap
        for name, _, words, value, choices in together:
            can = value > choices[0], value < choices[-1]
            shapes += stepper(row.take(width), words, ("setting", name), can)

    row = Row(area.split_top(_LINE)[0], style, gap=4, padding=9 if area.w > 340 else 4)
    row.shapes += icon_button(row.take(28, True), "redo", ("redo",), can_redo, True)
    row.shapes += icon_button(row.take(28, True), "undo", ("undo",), can_undo, True)
    row.button(Choice(phrase("window.examples"), ("menu", "examples")))
    if type(puzzle).randomised is not Puzzle.randomised:
        row.button(Choice(phrase("window.random"), ("menu", "density")))
    row.button(Choice(phrase("window.clear"), ("clear",)))
    return shapes + row.shapes


def _counts(session: Session, marks: Marks) -> list[tuple[Words | int, Words, str]]:
    """Each total, its name and its colour."""
    activity, known = session.activity, session.document.solver.known
    moment, best = activity.moment, activity.moment.record.best
    minimum = session.document.setup.cover == "minimum"
    totals: list[tuple[Words | int, Words, str]] = []
    if activity.mode not in ("build", "compare"):
        totals.append((len(marks.path), session.puzzle.say("rows_now"), "path"))
    if activity.mode not in ("build", "compare", "hand", "optimum"):
        if minimum:
            totals.append(("–" if best is None else len(best), phrase("window.best"), "solution"))
        else:
            totals.append((moment.count("solution"), phrase("window.found"), "solution"))
        nodes = moment.count("node")
        totals.append((nodes, phrase("window.nodes", count=nodes), "ink"))
    if session.keeps_answer_back:
        totals.append(("?", phrase("window.fewest" if minimum else "window.in_all"), "focus"))
    elif minimum:
        totals.append((_fewest(session), phrase("window.fewest"), "focus"))
    elif known.counted:
        key = "unique" if known.exact_covers == 1 else "in_all"
        totals.append((_figure(known.exact_covers), phrase(f"window.{key}"), "ink"))
    else:
        count = f"≥ {_figure(known.exact_covers)}" if known.exact_covers else "?"
        totals.append((count, phrase("window.in_all"), "ink"))
    return totals


def _totals(session: Session, marks: Marks, area: Rect, style: Style) -> list[Shape]:
    totals, minimum = _counts(session, marks), session.document.setup.cover == "minimum"
    if style.presenting:
        return _slim_totals(totals, area, style, minimum)
    shapes: list[Shape] = [Box(Rect(area.x, area.y, area.w, 1), "border")]
    texts = [spell(value, style.language) for value, _, _ in totals]
    for size in (23, 19, 16, 13):  # the largest at which every figure fits
        natural = [
            max(style.width(name, 11), style.width(text, size, "bold")) + 7
            for (_, name, _), text in zip(totals, texts, strict=True)
        ]
        if (stretch := area.w / sum(natural)) >= 1:
            break
    for (_, name, colour), text, width in zip(totals, texts, natural, strict=True):
        cell, area = area.split_left(width * stretch)
        x, room = cell.centre[0], cell.w - 6
        shapes.append(Text(x, cell.y + 21, text, size, colour, "bold", "centre", room))
        shapes.append(Text(x, cell.y + 42, name, 12, "muted", align="centre", room=room))
    if minimum:
        last = Rect(cell.x, cell.y + 5, cell.w, cell.h - 2)
        shapes += [Box(last, None, "border", 7), clickable(last, ("optimum",))]
    return shapes


def _slim_totals(
    totals: list[tuple[Words | int, Words, str]], area: Rect, style: Style, minimum: bool
) -> list[Shape]:
    """On one line, to leave the projector's height to the picture."""
    texts = [spell(value, style.language) for value, _, _ in totals]
    widths = [
        style.width(t[1], 13) + style.width(text, 19, "bold") + 5
        for t, text in zip(totals, texts, strict=True)
    ]
    shown = [*range(len(totals))]
    while len(shown) > 1 and sum(widths[n] + 12 for n in shown) - 12 > area.w:
        del shown[min(2, len(shown) - 1)]  # the node count goes first: the tree has it too
    row = Row(
        Rect.around(*area.centre, sum(widths[n] + 12 for n in shown) - 12, area.h), style, gap=12
    )
    for n in shown:
        cell, y = row.take(widths[n]), area.centre[1]
        row.shapes += [
            Text(cell.x, y + 2, totals[n][1], 13, "muted"),
            Text(cell.right, y, texts[n], 19, totals[n][2], "bold", "right"),
            *[clickable(cell, ("optimum",))] * (minimum and n == len(totals) - 1),
        ]
    return row.shapes


def _figure(count: int) -> str:
    """Independent parts multiply their counts, which can run to thousands of digits."""
    return f"{count:,}" if count < 10**12 else f"{Decimal(count):.2e}"


def _fewest(session: Session) -> Words | int:
    best, at_least, minimal, *_ = session.document.solver.known
    if minimal:
        return phrase("window.none") if best is None else len(best)
    return "…" if best is None else f"{at_least}..{len(best)}"
