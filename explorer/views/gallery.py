"""The solutions found so far, as pictures."""

from functools import lru_cache
from math import ceil

from explorer.puzzles.marks import Marks
from explorer.puzzles.pictures import draw
from explorer.puzzles.puzzle import Puzzle
from explorer.session.activities.activity import Choice
from explorer.session.session import Session
from explorer.shapes import Box, Layer, Rect, Shape, Text
from explorer.views.style import Style
from explorer.views.widgets import Row, clickable, icon_button, inside, panel
from explorer.words import phrase

_LEAST_TILE, _MOST_TILES = 96, 24


def gallery_panel(session: Session, rect: Rect, style: Style) -> Layer:
    history, moment, puzzle = (
        session.document.timeline.history,
        session.activity.moment,
        session.puzzle,
    )
    area, footer = inside(rect).split_bottom(30, 6)
    solutions, found = history.solutions, history.known("solution")
    tile = max(
        _LEAST_TILE, (area.w * area.h / min(max(len(solutions), 4), _MOST_TILES)) ** 0.5 * 0.85
    )
    across, down = max(1, int(area.w / tile)), max(1, int(area.h / tile))
    pages = max(1, ceil(len(solutions) / (across * down)))
    current = moment.count("solution") if moment.event and moment.event.kind == "solution" else 0
    latest = 0 if moment.count("done") else max(moment.count("solution") - 1, 0) // (across * down)
    page = min(latest if session.view.page is None else session.view.page, pages - 1)

    shapes: list[Shape] = []
    first, (w, h) = page * across * down, (area.w // across, area.h // down)
    for index, rows in enumerate(solutions[first : first + across * down]):
        number = first + index + 1
        frame = Rect(area.x + index % across * w, area.y + index // across * h, w, h).inset(3)
        picture, line = frame.inset(8).split_bottom(14, 4)
        words = phrase("window.thumbnail", number=number, rows=puzzle.say("rows", count=len(rows)))
        words = (
            words
            if session.document.setup.cover == "minimum"
            else phrase("window.nth", number=number)
        )
        chosen = number == current
        shapes += [
            Box(frame, None, "focus" if chosen else "border", 8, 2.5 if chosen else 1),
            Layer(f"thumbnail {index}", picture, "panel", _picture(puzzle, picture, rows)),
            Text(*line.centre, words, 12, "muted", align="centre", room=line.w),
            clickable(frame, ("jump", "solution", number)),
        ]
    if not solutions:
        key = "no_solutions" if history.complete else "no_solutions_yet"
        shapes.append(
            Text(*area.centre, phrase(f"window.{key}"), 16, "muted", align="centre", room=area.w)
        )

    row = Row(footer, style)
    row.shapes += icon_button(row.take(32), "back", ("page", page - 1), page > 0, True)
    row.text(f"{page + 1} / {pages}")
    row.shapes += icon_button(row.take(32), "forward", ("page", page + 1), page + 1 < pages, True)
    if found > len(solutions):
        row.text(phrase("window.first_kept", count=len(solutions)))
    if not history.complete:
        row.button(Choice(phrase("window.find_more"), ("find_more",)), True)
    note = phrase(
        "window.status.all_found" if history.complete else "window.known_ahead", count=found
    )
    if session.document.setup.cover == "minimum":
        note = phrase("window.improvements", count=found)
    return panel("solutions", rect, [note], shapes + row.shapes, session.view, style)


@lru_cache(maxsize=2 * _MOST_TILES)
def _picture(puzzle: Puzzle, area: Rect, rows: tuple[int, ...]) -> list[Shape]:
    covered = frozenset(puzzle.problem.covered_by(rows))
    return draw(puzzle, area, Marks(rows, solved=True, covered=covered, thumbnail=True))
