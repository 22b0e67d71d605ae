"""The scrubber during a tour: a piece of track for each chapter, as long as that chapter plays."""

from explorer.replay.tour.plan import MOST_SECONDS
from explorer.session.explore.commands.playing import GoToChapter
from explorer.session.explore.guide import TourState
from explorer.shapes import Box, Rect, Shape, Spot

_GAP, _LEAST_WIDTH = 3, 9


def chapter_track(tour: TourState, track: Rect) -> list[Shape]:
    chapters, y = tour.chapters, track.centre[1]
    planned = sum(chapter.seconds for chapter in chapters)
    total = planned if chapters[-1].is_last else MOST_SECONDS
    least = min(_LEAST_WIDTH, track.w / len(chapters))
    per_second = (track.w - least * len(chapters)) / total
    shapes, x, handle = list[Shape](), track.x, track.x
    for number, chapter in enumerate(chapters):
        width, colour = least + chapter.seconds * per_second, chapter.tone
        height = 3 if chapter.nodes else 7  # A hurry is only the way from one lesson to the next.
        piece = Rect(round(x), y + 0.5 - height / 2, round(width) - _GAP, height)
        if number == tour.number:
            handle = round(piece.x + piece.w * tour.seconds / chapter.seconds)
        shapes += [
            Box(piece, colour, radius=height / 2, alpha=1 if number <= tour.number else 0.35),
            Spot(Rect(x, track.y, width, track.h), command=GoToChapter(number), tip=chapter.title),
        ]
        x += width
    if not chapters[-1].is_last:
        shapes.append(Box(Rect(round(x), y - 1, track.right - round(x), 3), "border", radius=1.5))
    return [*shapes, Box(Rect.around(handle, y + 0.5, 17), "panel", "focus", 9, 2.5)]
