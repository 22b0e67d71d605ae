"""Pseudocode for the strategy in use, with the current line marked. Lines are known by name."""

from functools import cache, lru_cache

from explorer.dlx.events import Cover, Drop, Relink, Restore, Try, Uncover, Unlink, Untry
from explorer.dlx.orders import DEFAULT_ORDER, Order
from explorer.lessons.panels import Panel
from explorer.replay.mistakes import Fault
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.session.frame import Frame
from explorer.shapes import Box, Font, Layer, Rect, Shape, Text
from explorer.views.style import Style
from explorer.views.widgets import inside, panel, scroll_bar
from explorer.words import Words, phrase

WIDTH = 26

# Each word is a line of translations/*/code.toml, each dot before it an indent, and "-" a gap.
_BRANCH = ".choose .dead_end .try ..cover_row ..recurse ..uncover_row"
_SIDEWAYS = "- cover_n .column_down ..unlink_row uncover_n .column_up ..relink_row"
_VERTICAL = (
    "- cover_c .unlink_header .rows_down ..unlink_column"
    " uncover_c .rows_up ..relink_column .relink_header"
)
_EXACT = (
    "search_exact .report .choose .dead_end .cover_chosen"
    " .try ..cover_others ..recurse_exact ..uncover_others .uncover_chosen"
)
_LISTINGS = {
    "plain": f"search .prune_plain .record {_BRANCH} {_SIDEWAYS}",
    "bound": f"search .bound .prune .record {_BRANCH} {_SIDEWAYS}",
    "reduce": "search .repeat ..drop_row ..drop_column ..forced .bound .prune .record "
    f"{_BRANCH} .restore {_SIDEWAYS}",
    "best-first": "best_first .take_next .walk .finish .choose .dead_end .try ..cover_row "
    f"..bound ..queue ..uncover_row {_SIDEWAYS}",
    "fewest": f"{_EXACT} {_VERTICAL}",
    "leftmost": f"{_EXACT} {_VERTICAL}".replace("choose", "choose_leftmost"),
    "no-overlap": f"search .prune_plain .record {_BRANCH} {_VERTICAL}",
}
# For each mistake: the line that it changes, and what it becomes.
_BUGS = {
    "unlink-self": ("column_down", "bug_column_down"),
    "same-order": ("uncover_others", "bug_uncover_others"),
    "no-overlap": ("unlink_column", "unlink_column"),
}
# The lines that can stand for a kind of event; a listing has at most one of each set.
_LINES = {
    "choose": ("choose", "choose_leftmost"),
    "prune": ("prune", "prune_plain"),
    "solution": ("record", "report", "finish"),
    "try": ("try",),
    "untry": ("uncover_row", "uncover_others"),
    "cover": ("cover_row", "cover_others"),
    "uncover": ("uncover_row", "uncover_others"),
}


@cache
def listing(strategy: str, mistake: str | None) -> list[tuple[int, str]]:
    words = _LISTINGS.get(mistake or "", _LISTINGS[strategy]).split()
    return [(word.count("."), word.lstrip(".")) for word in words]


def current_lines(setup: Setup, moment: Moment) -> tuple[str | None, str | None]:
    """The line that is running, and the line that called it."""
    event, names = moment.event, {name for _, name in listing(setup.strategy, setup.mistake)}
    if isinstance(event, Fault) and setup.mistake:
        return _BUGS[setup.mistake][0], None
    caller = next((name for name in _callers(moment) if name in names), None)
    if isinstance(event, Unlink | Relink) and not isinstance(moment.record.cause, Drop | Restore):
        header = f"{event.kind}_header"
        is_header = moment.links.is_header(event.node) and header in names
        return header if is_header else f"{event.kind}_{event.axis}", caller
    return caller, None


def _callers(moment: Moment) -> tuple[str, ...]:
    cause, place = moment.record.cause, moment.record.place
    match cause:
        case None:
            return ()
        case Drop():
            return ("drop_row" if cause.row else "drop_column",)
        case Untry(forced=True):
            return ("restore",)
        case Untry(fate=str()):
            return ("queue",)
        case Try(forced=True):
            return ("forced",)
    if cause.kind in ("cover", "uncover") and place.forced:
        # Forced rows come first and go last, so with no branch under way, this is one of them.
        return ("forced" if cause.kind == "cover" else "restore",)
    if moment.record.walking and cause.kind in ("try", "untry", "cover", "uncover"):
        return ("walk",)
    if isinstance(cause, Cover | Uncover) and place.node.choices:
        # The row that led here is uncovered from this node too, after the node's chosen column.
        row = place.node.row
        if not (row and cause.column in moment.links.problem.rows[row - 1]):
            return (f"{cause.kind}_chosen", *_LINES[cause.kind])
    return _LINES.get(cause.kind, (cause.kind,))


def draw(frame: Frame, rect: Rect, style: Style) -> Layer:
    setup = frame.setup
    marked = current_lines(setup, frame.moment)
    shapes = _typeset(setup.strategy, setup.mistake, setup.order, *marked, inside(rect), style)
    note = phrase(f"window.strategy.{setup.strategy}")
    return panel(Panel.CODE, rect, [note], shapes, frame, style)


@lru_cache(maxsize=32)
def _typeset(
    strategy: str,
    mistake: str | None,
    order: Order,
    line: str | None,
    caller: str | None,
    area: Rect,
    style: Style,
) -> list[Shape]:
    bug, buggy = _BUGS.get(mistake or "", (None, ""))
    worded = {bug: buggy, "try": "try" if order == DEFAULT_ORDER else f"try_{order}"}
    lines: list[tuple[str, str, Words]] = [
        (
            name,
            "  " * indent,
            "" if name == "-" else phrase(f"code.{worded.get(name, name)}"),
        )
        for indent, name in listing(strategy, mistake)
    ]
    widest = max(
        style.width(indent, 20, "code") + style.width(text, 20, "code") for _, indent, text in lines
    )
    to_fit = max(area.h / len(lines) / 1.3, 15 if style.presenting else 12)  # or else it scrolls
    size = max(min(17 * style.reading, area.w / widest * 20, to_fit), 9)
    step = min(max(area.h / len(lines), size * 1.3), size * 1.7)
    room = int(area.h / step + 0.01)
    running = next((n for n, (name, _, _) in enumerate(lines) if name == line), 0)
    first = 0 if running < room else min(running, len(lines) - room)
    shown = lines[first : first + room]
    while len(shown) > 1 and not shown[-1][1]:  # a heading is no use without its body
        shown.pop()

    shapes = scroll_bar(area.inset(-10, 0), first, room, len(lines))
    for n, (name, indent, text) in enumerate(shown):
        band = Rect(area.x - 7, area.y + n * step, area.w + 12, step)
        colour = "error" if name == bug else "focus" if name == line else "ink"
        if name in (line, bug, caller):
            shapes.append(Box(band, "cell" if colour == "ink" else f"{colour}_soft", radius=5))
        if name == line:
            shapes.append(Box(band._replace(w=3), colour, radius=1.5))
        x = area.x + style.width(indent, size, "code")
        font: Font = "code-bold" if name == line or not indent else "code"
        shapes.append(Text(x, band.centre[1], text, size, colour, font, room=band.right - x))
    return shapes
