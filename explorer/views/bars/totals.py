"""The running totals of a search, and the fast solver's answer."""

from decimal import Decimal
from typing import NamedTuple

from explorer.dlx.events import Done
from explorer.replay.counts import Count
from explorer.session.frame import Frame
from explorer.session.slide_frame import is_asking
from explorer.shapes import Box, Rect, Shape, Spot, Text
from explorer.views.text.style import Style
from explorer.views.widgets import Row
from explorer.words import Phrase, Words, phrase


class Total(NamedTuple):
    figure: Words
    name: Phrase
    colour: str = "ink"
    tip: Words | None = None
    rows: tuple[int, ...] = ()  # These rows light up while the total is pointed at.


def running_totals(frame: Frame) -> list[Total]:
    """Return the totals that the search has reached by this step, the most useful first."""
    activity, moment, best = frame.activity.kind, frame.moment, frame.moment.record.best
    totals = []
    if activity.shows_path:
        rows = len(frame.marks.path)
        totals.append(Total(f"{rows:,}", frame.puzzle.say("rows_now", count=rows), "path"))
    if not activity.shows_search:
        return totals
    log = frame.setup.log
    status = phrase("logs.found_so_far") if log else _status(frame)
    if not frame.setup.rules.seeks_fewest:
        found = f"{moment.count(Count.SOLUTION):,}"
        totals.append(Total(found, phrase("window.found"), "solution", status))
    else:
        if log:  # A log's latest cover need not be its best.
            best = log.best(moment.count(Count.SOLUTION))
        figure = "–" if best is None else f"{len(best):,}"
        totals.append(Total(figure, phrase("window.best"), "solution", status, best or ()))
        if not log:  # A log has no lower bound.
            least = 0 if is_asking(frame) else _at_least(frame)  # A slide may ask for the bound.
            name = phrase("window.proven" if best and least == len(best) else "window.at_least")
            totals.append(Total(f"{least:,}" if least else "–", name, "prune", status))
    nodes = moment.count(Count.NODE)
    return [*totals, Total(f"{nodes:,}", phrase("window.nodes", count=nodes))]


def _at_least(frame: Frame) -> int:
    record = frame.moment.record
    if record.best is not None and not record.depth_first:  # Best-first finds a minimum first.
        return len(record.best)
    return record.at_least()


def _status(frame: Frame) -> Words:
    moment = frame.moment
    best, event = moment.record.best, moment.event
    finished = isinstance(event, Done) and event.at_least is None
    if finished and best is None:
        return phrase("window.status.no_cover")
    if not frame.setup.rules.seeks_fewest:
        key = "all_found" if finished else "found_so_far"
        return phrase(f"window.status.{key}", count=moment.count(Count.SOLUTION))
    least = _at_least(frame)
    if best is None:
        return phrase(f"window.status.{'no_best' if least else 'nothing_known'}", least=least)
    key = "proven" if least >= len(best) else "not_proven"
    return phrase(f"window.status.{key}", best=len(best), least=least)


def answer_total(frame: Frame) -> Total:
    """Return the fast solver's answer as a total: the fewest rows, or the number of covers."""
    known = frame.answer
    if frame.setup.rules.seeks_fewest:
        figure: Words = "?"
        if known and (known.minimal or (known.best and known.at_least == len(known.best))):
            figure = phrase("window.none") if known.best is None else f"{len(known.best):,}"
        elif known:
            figure = "…" if known.best is None else f"{known.at_least}..{len(known.best)}"
        return Total(figure, phrase("window.fewest"), "focus")
    if known is None:
        return Total("?", phrase("window.in_all"), "focus")
    if known.counted:
        key = "unique" if known.exact_covers == 1 else "in_all"
        return Total(_shortened(known.exact_covers), phrase(f"window.{key}"))
    figure = f"≥ {_shortened(known.exact_covers)}" if known.exact_covers else "?"
    return Total(figure, phrase("window.in_all"))


def _shortened(count: int) -> str:
    """Write a count, with a power of ten if it is huge. It can have thousands of digits."""
    return f"{count:,}" if count < 10**12 else f"{Decimal(count):.2e}"


def stacked(totals: list[Total], row: Row) -> None:
    """Add each total at the right of the row, with its figure over its name."""
    style, y = row.style, row.rect.centre[1]
    for total in reversed(totals):
        # The room for a figure grows by three digits at a time, so that the caption keeps still.
        digits = "0" * (4 * -(-len(style.say(total.figure)) // 4))
        # A name without its count is in the plural, which is its widest form.
        plural = total.name._replace(values=())
        width = max(style.width(plural, 12), style.width(digits, 20, "bold"))
        cell = row.take(width + 8, from_right=True)
        x = cell.centre[0]
        row.shapes += [
            Text(x, y - 7, total.figure, 20, total.colour, "bold", "centre"),
            Text(x, y + 12, total.name, 12, "muted", align="centre"),
            Spot(cell, total.rows, tip=total.tip),
        ]
    if totals:
        edge = row.take(1, from_right=True)
        row.shapes.append(Box(edge.inset(0, 6), "border"))


def inline_width(total: Total, style: Style) -> float:
    return style.width(total.name, 13) + style.width(total.figure, 19, "bold") + 5


def inline(total: Total, rect: Rect) -> list[Shape]:
    """Set a total on one line: its name, and then its figure."""
    y = rect.centre[1]
    return [
        Text(rect.x, y + 1, total.name, 13, "muted"),
        Text(rect.right, y, total.figure, 19, total.colour, "bold", "right"),
    ]
