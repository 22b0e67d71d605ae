"""The puzzle's picture, the controls that edit it, and the running totals."""

from decimal import Decimal
from functools import partial
from itertools import groupby

from explorer.lessons.panels import Panel
from explorer.puzzles import pictures
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.answers import Answer
from explorer.session.commands import Choice
from explorer.session.frame import Frame
from explorer.shapes import Box, Layer, Rect, Shape, Text
from explorer.views.memo import remembered
from explorer.views.style import Style
from explorer.views.widgets import Row, clickable, icon_button, inside, panel, stepper
from explorer.words import Words, phrase, spell

WIDTH = 31

_LINE, _LINE_GAP, _TOTALS = 28, 6, 50
_SIDEBAR, _SLIM_TOTALS = 300, 20


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    picture, marks = inside(rect), frame.marks
    editable = not style.presenting
    lines = len({setting.group for setting in frame.puzzle.settings()}) + 1 if editable else 0
    totals_height = _SLIM_TOTALS if style.presenting else _TOTALS
    height = lines * (_LINE + _LINE_GAP) + totals_height
    if editable and picture.w - _SIDEBAR > picture.h - height + 60:
        picture, controls = picture.split_left(picture.w - _SIDEBAR - 14, 14)
        controls = controls.inset(0, (controls.h - height) / 2)
    else:
        picture, controls = picture.split_bottom(height, 10)
    editing, totals = controls.split_bottom(totals_height)
    shapes = [
        *_picture(frame.puzzle, picture.inset(0, 0 if editable else 6), marks),
        *_totals(frame, marks, totals, style),
    ]
    if editable:
        shapes += _editing(frame.puzzle, frame.can_undo, frame.can_redo, editing, style)
    return panel(Panel.BOARD, rect, [frame.puzzle.summary()], shapes, frame, style)


@remembered
def _picture(puzzle: Puzzle, area: Rect, marks: Marks) -> list[Shape]:
    return pictures.draw(puzzle, area, marks)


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
            shapes += stepper(row.take(width), words, partial(commands.Resize, name), can)

    row = Row(area.split_top(_LINE)[0], style, gap=4, padding=9 if area.w > 340 else 4)
    row.shapes += icon_button(row.take(28, True), "redo", commands.Redo(), can_redo, True)
    row.shapes += icon_button(row.take(28, True), "undo", commands.Undo(), can_undo, True)
    row.button(Choice(phrase("window.examples"), commands.OpenMenu("examples")))
    if puzzle.has_random_fill:
        row.button(Choice(phrase("window.random"), commands.OpenMenu("density")))
    row.button(Choice(phrase("window.clear"), commands.Clear()))
    return shapes + row.shapes


def _counts(frame: Frame, marks: Marks) -> list[tuple[Words | int, Words, str]]:
    """Each total, its name and its colour."""
    activity, known = frame.activity.kind, frame.answer
    moment, best = frame.moment, frame.moment.record.best
    minimum = frame.setup.cover == "minimum"
    totals: list[tuple[Words | int, Words, str]] = []
    if activity.shows_path:
        totals.append((len(marks.path), frame.puzzle.say("rows_now"), "path"))
    if activity.shows_search:
        if minimum:
            totals.append(("–" if best is None else len(best), phrase("window.best"), "solution"))
        else:
            totals.append((moment.count(Count.SOLUTION), phrase("window.found"), "solution"))
        nodes = moment.count(Count.NODE)
        totals.append((nodes, phrase("window.nodes", count=nodes), "ink"))
    if known is None:
        totals.append(("?", phrase("window.fewest" if minimum else "window.in_all"), "focus"))
    elif minimum:
        totals.append((_fewest(known), phrase("window.fewest"), "focus"))
    elif known.counted:
        key = "unique" if known.exact_covers == 1 else "in_all"
        totals.append((_figure(known.exact_covers), phrase(f"window.{key}"), "ink"))
    else:
        count = f"≥ {_figure(known.exact_covers)}" if known.exact_covers else "?"
        totals.append((count, phrase("window.in_all"), "ink"))
    return totals


def _totals(frame: Frame, marks: Marks, area: Rect, style: Style) -> list[Shape]:
    totals, minimum = _counts(frame, marks), frame.setup.cover == "minimum"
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
        shapes += [Box(last, None, "border", 7), clickable(last, commands.ToggleOptimum())]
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
        ]
        if minimum and n == len(totals) - 1:
            row.shapes.append(clickable(cell, commands.ToggleOptimum()))
    return row.shapes


def _figure(count: int) -> str:
    """Independent parts multiply their counts, which can run to thousands of digits."""
    return f"{count:,}" if count < 10**12 else f"{Decimal(count):.2e}"


def _fewest(known: Answer) -> Words | int:
    if known.minimal:
        return phrase("window.none") if known.best is None else len(known.best)
    return "…" if known.best is None else f"{known.at_least}..{len(known.best)}"
