"""The search as far as the student has predicted it: a line for each node, indented by depth."""

from collections.abc import Iterator

from explorer.marking.homework.decisions import Verb
from explorer.marking.homework.wording import outcome, row_words
from explorer.session.homework.homework import HomeworkState
from explorer.shapes import Box, Icon, Line, Rect, Shape, Text
from explorer.views.homework.task_board import say
from explorer.views.text.style import Style
from explorer.words import Words

_COLOURS: dict[Verb, str] = {"prune": "prune", "record": "solution", "dead end": "error"}
_INDENT, _SIZE = 12, 14


def trace(state: HomeworkState, area: Rect, style: Style) -> Iterator[Shape]:
    """The decisions alternate: the row that leads to a node, then what is done there."""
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
            yield _verdict(x, y, verdicts[index - 1])
        else:
            name = say("start")
            yield Box(Rect.around(x, y, 7), "link", radius=4)
        yield Text(x + 10, y, name, _SIZE)
        x += style.width(name, _SIZE) + 26
        if index < len(verdicts):
            colour, room = _COLOURS.get(node.move.verb, "muted"), area.right - x - 8
            yield _verdict(x, y, verdicts[index])
            yield Text(x + 10, y, outcome(assignment, node), _SIZE, colour, room=room)
        else:
            yield Text(x - 4, y, "?", _SIZE, "focus", "bold")


def _verdict(x: float, y: float, right: bool) -> Icon:
    return Icon(Rect.around(x, y, 16), *(("check", "solution") if right else ("cross", "error")))
