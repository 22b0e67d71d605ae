"""The window while a homework is open: its tasks, its board and one question at a time."""

from collections.abc import Iterable, Iterator

from explorer.marking.homework.assignment import TASKS, Task
from explorer.marking.homework.decisions import Verb
from explorer.marking.homework.wording import instructions, outcome, row_words
from explorer.puzzles import pictures
from explorer.puzzles.marks import Marks
from explorer.session.choice import Choice
from explorer.session.commands import AskOpen, ToggleLanguage
from explorer.session.explore.activities.state import Caption
from explorer.session.frame import Frame
from explorer.session.homework import commands
from explorer.session.homework.homework import HomeworkState
from explorer.shapes import Box, Icon, Layer, Line, Rect, Shape, Spot, Text
from explorer.views.bars.caption import caption_block, caption_line, choice_buttons
from explorer.views.front.overlays import warning_strip, with_overlays
from explorer.views.homework.task_board import say, task_view
from explorer.views.layout import GAP
from explorer.views.text.style import LINE_HEIGHT, Style, paragraph
from explorer.views.widgets import Row, button, card, inside
from explorer.words import Words, phrase, printable

_TAB = 34
_ROOM_SIDE_BY_SIDE, _ROOM_FOR_TRACE, _ROOM_FOR_TITLE = 1000, 600, 600

_COLOURS: dict[Verb, str] = {"prune": "prune", "record": "solution", "dead end": "error"}
_INDENT, _SIZE = 12, 14


def homework_screen(frame: Frame, state: HomeworkState, screen: Rect, style: Style) -> list[Shape]:
    top, rest = screen.inset(GAP).split_top(style.medium.target(30), GAP - 1)
    narrow = screen.w < _ROOM_SIDE_BY_SIDE
    shapes: list[Shape] = [Box(screen, "page"), _toolbar(state, top, style)]
    if warning := state.failure and say("unsaved", name=state.file, cause=state.failure):
        strip, rest = rest.split_top(40 if narrow else 24, GAP / 2)
        shapes += warning_strip(warning, strip, style)
    marks, caption = task_view(state)
    if narrow:
        rest, bottom = rest.split_bottom(
            round(64 * style.reading) + style.medium.target(30) + 14, GAP
        )
        tasks, board = rest.split_top(round(min(rest.h * 0.48, 340)), GAP)
    else:
        rest, bottom = rest.split_bottom(round(46 * style.reading) + 12, GAP)
        tasks, board = rest.split_left(round(rest.w * 0.31), GAP)
    shapes += [_tasks(state, tasks, style), _caption(caption, bottom, narrow, style)]
    if state.task == "search" and board.w >= _ROOM_FOR_TRACE:
        board, side = board.split_left(board.w - max(round(rest.w * 0.27), 312) - GAP, GAP)
        shapes.append(_trace_card(state, side, style))
    shapes.append(_board(state, _with_pointer(state, marks, frame), board))
    return with_overlays(frame, shapes, screen, bottom.y - 16, style)


def _toolbar(state: HomeworkState, rect: Rect, style: Style) -> Layer:
    has_title, y = rect.w >= _ROOM_FOR_TITLE, rect.centre[1]
    row = Row(rect, style, padding=12 if has_title else 7)
    if has_title:
        row.shapes.append(Icon(Rect.around(*row.take(30).centre, 30), "monster", "path", "page"))
    for choice in (
        Choice(say("leave"), commands.LeaveHomework()),
        Choice(phrase("window.other_language"), ToggleLanguage()),
        Choice(say("save_as"), commands.AskHomeworkFile()),
        Choice(say("open"), AskOpen()),
    ):
        row.button(choice, from_right=True)
    if not has_title:
        return Layer("toolbar", rect, "page", _without_tips(row.shapes))
    title = f"{style.say(phrase('homework.title'))} · {printable(state.assignment.student[:80])}"
    place = row.take(min(style.width(title, 19, "bold") + 2, row.rest.w * 0.55))
    row.shapes.append(Text(place.x, y, title, 19, font="bold", room=place.w))
    if not state.failure and row.rest.w >= 180:
        kept, room = say("kept", name=printable(state.file)), row.rest.w - 16
        row.shapes.append(Text(row.right - 6, y, kept, 13, "muted", align="right", room=room))
    return Layer("toolbar", rect, "page", _without_tips(row.shapes))


def _tasks(state: HomeworkState, rect: Rect, style: Style) -> Layer:
    area, shapes = rect.inset(8), list[Shape]()
    if rect.w > rect.h and style.medium.folded:  # A low card has its tabs in a row.
        tabs, area = area.split_top(style.medium.target(_TAB), 2)
        shapes += _without_tips(choice_buttons([*_numbered_tabs(state, style)], tabs, style))
    else:
        for number, task in enumerate(TASKS, 1):
            tab, area = area.split_top(_TAB, 2)
            shapes += _tab(state, task, number, tab, style)
    shapes.append(Box(Rect(area.x + 4, area.y + 4, area.w - 8, 1), "border"))
    area = Rect(area.x + 6, area.y + 14, area.w - 12, area.h - 14)
    return card("tasks", rect, [*shapes, *_instructions(state, area, style)])


def _numbered_tabs(state: HomeworkState, style: Style) -> Iterator[Choice]:
    for number, task in enumerate(TASKS, 1):
        words = f"{number}. {style.say(_progress(state, task))}"
        yield Choice(words, commands.ChooseTask(task), task == state.task)


def _tab(
    state: HomeworkState, task: Task, number: int, rect: Rect, style: Style
) -> Iterator[Shape]:
    y, progress = rect.centre[1], _progress(state, task)
    if chosen := task == state.task:
        yield Box(rect, "focus_soft", "focus", 7)
    title = f"{number}. {style.say(state.assignment.say(f'{task}_title'))}"
    room = rect.w - style.width(progress, 13) - 26
    yield Text(rect.x + 10, y, title, 16, "focus" if chosen else "ink", "bold", room=room)
    yield Text(rect.right - 10, y, progress, 13, "muted", align="right")
    yield Spot(rect, command=commands.ChooseTask(task))


def _progress(state: HomeworkState, task: Task) -> Words:
    assignment, count = state.assignment, len(getattr(state.answers, task))
    if not count:
        return say("not_begun")
    if task == "cover":
        problem, rows = assignment.problem, assignment.setup.puzzle.say("rows", count=count)
        left = set(problem.primary) - problem.covered_by(state.answers.cover)
        return say("unfinished") if left else rows
    if task == "proof":
        return say("ringed", count=count)
    return say("so_far", done=count, all=len(assignment.decisions))


def _instructions(state: HomeworkState, area: Rect, style: Style) -> Iterator[Shape]:
    """Set the task's instructions in the largest text that fits the area."""
    assignment = state.assignment
    blocks = [(style.say(instructions(assignment, state.task)), "ink")]
    if state.task == "search":
        blocks += ((rule, "ink") for rule in style.say(assignment.say("rules")).split("\n"))
    blocks.append((style.say(assignment.say("places")), "muted"))
    for size in range(round(17 * style.reading), 10, -1):
        wrapped = [(style.wrap(text, size, area.w), colour) for text, colour in blocks]
        if sum((len(lines) + 0.3) * size * LINE_HEIGHT for lines, _ in wrapped) <= area.h:
            break
    for lines, colour in wrapped:
        yield from paragraph(lines, area, size, colour)
        area = area.split_top((len(lines) + 0.3) * size * LINE_HEIGHT)[1]


def _caption(caption: Caption, rect: Rect, narrow: bool, style: Style) -> Layer:
    """Draw the caption. The button that goes on stands apart, so a double click is harmless."""
    area, height, shapes = rect.inset(12, 6), style.medium.target(28), list[Shape]()
    words, line = area.split_bottom(height, 2) if narrow else (area, area)
    line, end = line.split_left(line.w - 96, 6)
    if caption.choices and isinstance(
        caption.choices[-1].command, commands.GoOn | commands.ChooseTask
    ):
        place = Rect.around(*end.centre, end.w, height)
        shapes += button(place, caption.choices[-1]._replace(checked=True))
        caption = caption._replace(choices=caption.choices[:-1])
    if narrow:
        said = caption_block(caption, words, style) + choice_buttons(caption.choices, line, style)
    else:
        said = caption_line(caption, line, style)
    return card("caption", rect, _without_tips(said + shapes))


def _trace_card(state: HomeworkState, rect: Rect, style: Style) -> Layer:
    verdicts = state.verdicts
    tally = say("tally", right=sum(verdicts), done=len(verdicts)) if verdicts else ""
    area, foot = inside(rect).split_bottom(20)
    shapes = [*_heading(rect, say("trace"), tally), *_trace(state, area, style)]
    if not all(verdicts):
        shapes.append(Text(foot.x, foot.centre[1], say("legend"), 13, "muted", room=foot.w))
    return card("trace", rect, shapes)


def _board(state: HomeworkState, marks: Marks, rect: Rect) -> Layer:
    puzzle = state.assignment.setup.puzzle
    picture = _clickable(state, pictures.draw(puzzle, inside(rect).inset(0, 2), marks))
    heading = _heading(rect, phrase("window.panel.board"), puzzle.description())
    return card("board", rect, [*heading, *picture])


def _heading(rect: Rect, title: Words, note: Words) -> list[Shape]:
    y = rect.y + 17
    return [
        Text(rect.x + 12, y, title, 16, font="bold"),
        Text(rect.right - 12, y, note, 13, "muted", align="right", room=rect.w - 80),
    ]


def _with_pointer(state: HomeworkState, marks: Marks, frame: Frame) -> Marks:
    """Highlight what a click would choose. The fireball always shows, to measure with."""
    click = frame.input.pointed.command if frame.input.pointed else frame.input.focus
    if not isinstance(click, commands.PointOut):
        return marks
    marks, puzzle = marks._replace(pointer=click.cell), state.assignment.setup.puzzle
    if state.wants_column:
        return marks._replace(lit_columns=frozenset(click.columns))
    row = None if click.cell is None else puzzle.row_at(click.cell)
    return marks._replace(lit_rows=frozenset([row])) if row else marks


def _clickable(state: HomeworkState, shapes: Iterable[Shape]) -> Iterator[Shape]:
    """Replace the picture's spots, so that a click gives an answer and never edits the board."""
    for shape in shapes:
        if isinstance(shape, Layer):
            yield shape._replace(shapes=(*_clickable(state, shape.shapes),))
        elif not isinstance(shape, Spot):
            yield shape
        elif state.wants_row or state.wants_column:
            yield Spot(shape.rect, command=commands.PointOut(shape.cell, shape.rows, shape.columns))


def _without_tips(shapes: Iterable[Shape]) -> list[Shape]:
    """Remove the tooltips, which would only repeat the labels of these buttons."""
    return [shape._replace(tip=None) if isinstance(shape, Spot) else shape for shape in shapes]


def _trace(state: HomeworkState, area: Rect, style: Style) -> Iterator[Shape]:
    """Draw a line for each node. It takes two decisions: the row tried, and what is done next."""
    assignment, verdicts = state.assignment, state.verdicts
    decisions, parents = assignment.decisions, dict[int, float]()
    height = min(area.h / (len(decisions) // 2 + 1), 34)
    for index in range(0, min(len(verdicts) + 1, len(decisions)), 2):
        node, y = decisions[index], area.y + (index / 2 + 0.5) * height
        depth = len(node.path)
        x, parents[depth] = area.x + 8 + _INDENT * depth, y
        if index >= len(verdicts) - 1 and len(verdicts) < len(decisions):
            band = Rect(area.x - 4, y - height / 2, area.w + 8, height)
            yield Box(band, "focus", radius=6, alpha=0.1)
        if depth:
            stem = x - _INDENT
            yield Line(((stem, parents[depth - 1] + 8), (stem, y), (x - 8, y)), "faint", radius=3)
            name: Words = row_words(assignment, node.path[-1])
            yield _tick_or_cross(x, y, verdicts[index - 1])
        else:
            name = say("start")
            yield Box(Rect.around(x, y, 7), "link", radius=4)
        yield Text(x + 10, y, name, _SIZE)
        x += style.width(name, _SIZE) + 26
        if index < len(verdicts):
            colour, room = _COLOURS.get(node.move.verb, "muted"), area.right - x - 8
            yield _tick_or_cross(x, y, verdicts[index])
            yield Text(x + 10, y, outcome(assignment, node), _SIZE, colour, room=room)
        else:
            yield Text(x - 4, y, "?", _SIZE, "focus", "bold")


def _tick_or_cross(x: float, y: float, right: bool) -> Icon:
    return Icon(Rect.around(x, y, 16), *(("check", "solution") if right else ("cross", "error")))
