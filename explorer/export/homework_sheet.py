"""A homework on one page: blank for the student, or filled in as the key."""

from collections.abc import Iterator, Sequence

from explorer.marking.homework.assignment import TASKS, Assignment, Task
from explorer.marking.homework.decisions import Decision
from explorer.marking.homework.wording import instructions, labels, outcome, row_labels
from explorer.puzzles import pictures
from explorer.puzzles.marks import Marks
from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.homework.task_board import with_rings
from explorer.views.text.style import LINE_HEIGHT, Style, paragraph
from explorer.words import Words, phrase, printable, spell

SCALE = 0.625  # The shapes are sized for a screen, and shrink by this factor on paper.

_MARGIN, _GUTTER, _TEXT = 64, 38, 15
_SPARE_LINES = 3  # Spare lines keep the table from telling where the search ends.
_COLUMNS = {"node": 0.08, "depth": 0.09, "tried": 0.13, "witnesses": 0.24, "decision": 0.46}


def sheet(assignment: Assignment, page: Rect, style: Style, key: bool) -> list[Shape]:
    head, rest = page.inset(_MARGIN).split_top(72, 14)
    boards, search = rest.split_top(510, 18)
    cover, proof = boards.split_left((boards.w - _GUTTER) / 2, _GUTTER)
    return [
        *_head(assignment, head, key),
        *_on_board(assignment, "cover", cover, style, key),
        *_on_board(assignment, "proof", proof, style, key),
        *_search(assignment, search, style, key),
    ]


def _head(assignment: Assignment, area: Rect, key: bool) -> Iterator[Shape]:
    title = phrase("homework.paper.key" if key else "homework.title")
    about = phrase("homework.paper.about", title=title, seed=assignment.seed, code=assignment.code)
    name, y = printable(assignment.student[:200]), area.y + 16
    yield Text(area.x, y, name, 29, font="bold", room=area.w - 300)
    yield Text(area.right, y + 3, about, 14, "muted", align="right", room=290)
    puzzle = assignment.setup.puzzle.description()
    remark = phrase("homework.paper.others") if key else assignment.say("places")
    words = phrase("homework.paper.problem", puzzle=puzzle, remark=remark)
    yield Text(area.x, y + 36, words, 14, "muted", room=area.w)
    yield Box(Rect(area.x, area.bottom, area.w, 1), "ink")


def _task(
    assignment: Assignment, task: Task, text: str, area: Rect, style: Style
) -> tuple[list[Shape], Rect]:
    """Return a task's title and text as shapes, and the room below them."""
    title = f"{TASKS.index(task) + 1}. {style.say(assignment.say(f'{task}_title'))}"
    lines, below = style.wrap(text, _TEXT, area.w), area.split_top(32)[1]
    shapes: list[Shape] = [Text(area.x, area.y + 14, title, 19, font="bold")]
    shapes += paragraph(lines, below, _TEXT)
    return shapes, below.split_top(len(lines) * _TEXT * LINE_HEIGHT, 10)[1]


def _on_board(
    assignment: Assignment, task: Task, area: Rect, style: Style, key: bool
) -> Iterator[Shape]:
    yield from _task(assignment, task, style.say(instructions(assignment, task)), area, style)[0]
    board, line = area.split_top(122)[1].split_bottom(38)
    if task == "cover":
        marks = Marks(path=assignment.key.cover if key else (), solved=key)
        answer = row_labels(assignment, sorted(assignment.key.cover))
    else:
        marks = with_rings(assignment, assignment.key.proof if key else ())
        answer = labels(assignment, assignment.key.proof)
    yield from pictures.draw(assignment.setup.puzzle, board, marks)
    label = phrase("homework.paper.answer")
    x = line.x + style.width(label, _TEXT) + 10
    yield Text(line.x, line.bottom - 10, label, _TEXT)
    yield Box(Rect(x, line.bottom, line.right - x, 0.8), "link")
    if key:
        yield Text(x + 6, line.bottom - 11, ", ".join(answer), 17, "solution", "bold")


def _search(assignment: Assignment, area: Rect, style: Style, key: bool) -> Iterator[Shape]:
    parts = instructions(assignment, "search"), assignment.say("rules")
    shapes, table = _task(assignment, "search", "\n".join(map(style.say, parts)), area, style)
    yield from shapes
    has_proofs = assignment.setup.rules.has_proofs
    columns = {c: w for c, w in _COLUMNS.items() if c != "witnesses" or has_proofs}
    nodes = assignment.decisions[::2]
    lines: list[dict[str, Words]] = [{c: phrase(f"homework.paper.{c}") for c in columns}]
    if key:
        lines += (_line(assignment, n, node, style) for n, node in enumerate(nodes, 1))
    else:
        lines += ({"node": str(n + 1)} for n in range(len(nodes) + _SPARE_LINES))
    yield from _table(lines, columns, table)


def _line(assignment: Assignment, number: int, node: Decision, style: Style) -> dict[str, Words]:
    decided: Words = outcome(assignment, node)
    if others := labels(assignment, node.ties[1:]):
        decided = phrase("homework.paper.or_tie", outcome=decided, ties=others)
    witnesses = labels(assignment, node.witnesses) if node.best else ()
    return {
        "node": str(number),
        "depth": str(len(node.path)),
        "tried": "".join(row_labels(assignment, node.path[-1:])),
        "witnesses": spell(witnesses, style.language),
        "decision": decided,
    }


def _table(
    lines: Sequence[dict[str, Words]], columns: dict[str, float], area: Rect
) -> Iterator[Shape]:
    height, x = min(area.h / len(lines), 36), area.x
    yield Box(area._replace(h=height), "cell")
    for number in range(len(lines) + 1):
        yield Box(Rect(area.x, area.y + number * height, area.w, 0.8), "faint")
    for name, share in columns.items():
        width = area.w * share / sum(columns.values())
        yield Box(Rect(x, area.y, 0.8, height * len(lines)), "faint")
        for number, line in enumerate(lines):
            y = area.y + (number + 0.5) * height
            yield Text(x + 8, y, line.get(name, ""), _TEXT, room=width - 12)
        x += width
    yield Box(Rect(x, area.y, 0.8, height * len(lines)), "faint")
