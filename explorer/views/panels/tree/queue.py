"""The nodes that wait in a best-first search's queue."""

from functools import lru_cache
from heapq import nsmallest
from typing import NamedTuple

from explorer.dlx.best_first import Open
from explorer.replay.moment import Moment
from explorer.shapes import Box, Rect, Shape, Text
from explorer.views.text.style import Style
from explorer.views.widgets import Row
from explorer.words import Words, phrase


class Queue(NamedTuple):
    open: frozenset[int]  # node numbers
    first: list[Open]  # the next few, in order

    @staticmethod
    @lru_cache(maxsize=2)
    def at(moment: Moment) -> "Queue":
        """Read the queue. A node still counts as next while the search is on its way to it."""
        target, path = moment.target, moment.record.place.path()
        walking = [target] if target and all(p.node.number != target.number for p in path) else []
        numbers = frozenset(node.number for node in (*walking, *moment.waiting))
        over = moment.record.best is not None  # The first cover ends the search.
        return Queue(numbers, [] if over else walking + nsmallest(12, moment.waiting))

    @property
    def next(self) -> int | None:
        return self.first[0].number if self.first else None


def queue_strip(moment: Moment, strip: Rect, style: Style, asking: bool) -> list[Shape]:
    queue, row = Queue.at(moment), Row(strip, style, gap=4)
    row.text(phrase("tree.queue", count=len(queue.open)))
    for index, node in enumerate(() if asking else queue.first):
        total = f"{node.used}+{node.needed}"
        words: Words = total if index else phrase("tree.next", sum=total)
        if (width := style.width(words, 13, "bold") + 10) > row.rest.w:
            break
        chip = row.take(width).inset(0, 2)
        fill, ink = ("focus_soft", "focus") if index else ("focus", "on_colour")
        row.shapes += [
            Box(chip, fill, "focus", 4),
            Text(*chip.centre, words, 13, ink, "bold", "centre"),
        ]
    return row.shapes
