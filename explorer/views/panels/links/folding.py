"""Which columns and rows explain a step. The rest are folded away."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from typing import NamedTuple

from explorer.dlx.events import Relink, Unlink, Untry
from explorer.dlx.links import Links
from explorer.puzzles.marks import Marks
from explorer.replay.asides import AddNode
from explorer.replay.mistakes import Fault
from explorer.replay.moment import Moment
from explorer.session.camera import Fold, Lines
from explorer.session.frame import Frame
from explorer.session.slide_frame import lights_of
from explorer.views.memo import remembered
from explorer.views.panels.links.fold_sizes import Room
from explorer.views.panels.links.pages import Part, pages_of
from explorer.views.panels.links.viewport import existing

_MOST_NAMED = 5  # so many named columns are shown whatever the room: a question's options
_MOST_TRIED = 24  # of any one kind of line; no panel holds more
_AT_EASE = 8  # lines that only give context are added while the rest can spread this much


class _Scene(NamedTuple):
    moment: Moment
    marks: Marks
    room: Room
    page: Part | None
    selected: int | None
    asked: int | None
    building: bool  # the table of ones, which has no pointers
    fresh: Links


def fold_for(frame: Frame, room: Room) -> Fold:
    moment, asked, page = frame.moment, frame.activity.asked_node, None
    event = moment.event
    dancer = event.node if asked is None and isinstance(event, Unlink | Relink) else asked
    by_link = dancer is not None or frame.grain == "link"
    if by_link and (pages := pages_of(frame.setup, frame.fresh, moment, room)):
        page = pages.first if dancer is None else pages.showing(dancer)
    activity, selected = frame.activity, existing(frame, frame.selected)
    lights = lights_of(frame)  # unlike the pointer's, they may move the fold
    marks = activity.marks._replace(
        lit_rows=frozenset(lights.rows), lit_columns=frozenset(lights.columns)
    )
    building = activity.built is not None and not activity.kind.shows_pointers
    return _fold(_Scene(moment, marks, room, page, selected, asked, building, frame.fresh))


@remembered
def _fold(scene: _Scene) -> Fold:
    links, event, room = scene.moment.links, scene.moment.event, scene.room
    part = _filled(_essential(scene), _telling(scene), room)
    if isinstance(event, AddNode):
        part = _filled(part, _last_built(links, room), room, _AT_EASE)
    elif scene.marks.reach:
        part = _filled(part, _round_witness(scene), room, _AT_EASE)
    elif scene.page:
        part = _filled(part, _round_page(scene, scene.page), room, _AT_EASE)
    elif scene.building:  # only whole rows: one with its 1s folded away would read as zeros
        part = _filled(part, _last_built(links, room), room, _AT_EASE)
    else:
        columns = [column for column in _leading_columns(scene.marks) if column in part.columns]
        rows = _rows_of(links, columns, even_lost=scene.marks.stuck is not None)
        part = _filled(part, rows, room)
        part = _filled(part, _context(scene, part), room, _AT_EASE)
    return Fold(
        Lines(tuple(sorted(part.columns)), room.across.total),
        Lines(tuple(sorted(part.rows)), room.down.total),
    )


def _filled(part: Part, wishes: Iterable[Part], room: Room, spread: float = 0) -> Part:
    """With each of the wishes that there is still room for."""
    across, down = room
    for wish in wishes:
        columns, rows = both = part.plus(wish)
        if (columns == part.columns or across.holds(columns, spread)) and (
            rows == part.rows or down.holds(rows, spread)
        ):
            part = both
    return part


def _essential(scene: _Scene) -> Part:
    """What is shown even if the picture has to shrink for it."""
    links, marks, page = scene.moment.links, scene.marks, scene.page
    if (x := scene.selected) is not None and not scene.building:
        return Part.holding(links, x, *links.pointers(x))
    if isinstance(added := scene.moment.event, AddNode):
        return Part.holding(links, added.node, *links.pointers(added.node))
    if (x := scene.asked) is not None:
        event = scene.moment.record.cause
        sideways = links.is_header(x) or links.column[x] == getattr(event, "column", None)
        back, forth = links.along("row" if sideways else "column")
        return Part.holding(links, x, back[x], forth[x], forth[forth[x]])
    named = Part.of(marks.named if len(marks.named) <= _MOST_NAMED else ())
    return page if page and named.columns <= page.columns else named


def _telling(scene: _Scene) -> Iterator[Part]:
    """What the step is about, the most important first."""
    links, event, marks = scene.moment.links, scene.moment.event, scene.marks
    if isinstance(event, AddNode):  # the whole row to come, so the fold holds still along it
        row = scene.fresh.nodes_of_row(links.row[event.node]) if marks.path else ()
        yield from (Part.holding(links, x, scene.fresh.up[x]) for x in row[:_MOST_TRIED])
        return
    across, down = (span.total for span in scene.room)
    yield from _each(
        sorted(c for c in marks.lit_columns if c <= across),
        sorted(r for r in marks.lit_rows if r <= down),
    )
    if marks.reach:
        yield from _each(_leading_columns(marks)[:1], marks.reach)
        yield from _each(sorted(marks.just_marked), ())
        yield from _columns_of(links, [*marks.reach], Marks(), whole=False)
        return
    if isinstance(event, Fault):
        yield from (Part.holding(links, x) for x in event.nodes[:_MOST_TRIED])
        for x in event.nodes[:_MOST_TRIED]:
            yield Part.holding(links, *links.pointers(x), *event.expected.pointers(x))
    if page := scene.page:
        yield page
        if isinstance(event, Unlink | Relink):
            back, forth = links.along(event.axis)
            yield Part.holding(links, event.node, back[event.node], forth[event.node])
        yield from _each(sorted(page.columns), sorted(page.rows))
    rows = _leading_rows(scene)
    yield from _each([*_leading_columns(marks), *sorted(marks.named)], rows)
    yield from _columns_of(links, rows, marks, whole=False)


def _leading_columns(marks: Marks) -> list[int]:
    """The columns that the step is about, all of whose rows matter."""
    return [c for c in (marks.column, marks.stuck, *marks.witnesses[:_MOST_TRIED]) if c]


def _leading_rows(scene: _Scene) -> list[int]:
    """The rows that the step is about, all of whose columns matter."""
    links, event, marks = scene.moment.links, scene.moment.event, scene.marks
    if marks.dropped_row or (marks.rival_row and not scene.page):
        return [row for row in (marks.dropped_row, marks.rival_row) if row]
    if isinstance(event, Untry):
        return [event.row]
    if marks.witnesses or marks.stuck or not marks.path:
        return []
    newest = marks.path[-1]
    return [newest] if marks.column in (None, *links.problem.rows[newest - 1]) else []


def _round_page(scene: _Scene, page: Part) -> Iterator[Part]:
    """Nothing here changes during a cover, so the fold holds still."""
    links, marks = scene.moment.links, scene.marks
    yield from _columns_of(links, sorted(page.rows), marks)
    yield from _rows_of(links, [marks.column] if marks.column else [])


def _round_witness(scene: _Scene) -> Iterator[Part]:
    """The columns that the bound has passed over to get here, and the witness before."""
    marks = scene.marks
    start, end = (0, *marks.witnesses)[-2:]
    passed = (c for c in range(end - 1, start, -1) if c in marks.marked)
    return _each(chain(passed, [start]), ())


def _context(scene: _Scene, part: Part) -> Iterator[Part]:
    """What lies round a step that is not about single links."""
    links, marks = scene.moment.links, scene.marks
    if marks.solved:
        for row in marks.path[:-_MOST_TRIED:-1]:
            yield Part.of(links.problem.rows[row - 1], [row])
        yield from _each((), reversed(marks.path))
    elif part.columns:
        yield from _rows_of(links, sorted(part.columns))
        if not marks.witnesses:
            yield from _columns_of(links, sorted(part.rows), marks)
            yield from _columns_of(links, sorted(part.rows)[:2], marks, whole=False)
    else:  # nothing is pointed out, so begin at the corner
        left = (c for c in range(1, links.problem.columns + 1) if c not in marks.covered)
        first = [*islice(left, _MOST_TRIED)]
        yield from _each(first, ())
        for column in first[: _MOST_TRIED // 3]:
            yield from _rows_of(links, [column])


def _last_built(links: Links, room: Room) -> Iterator[Part]:
    columns, rows = (range(span.total, 0, -1)[:_MOST_TRIED] for span in room)
    if rows:
        return (Part.of(links.problem.rows[row - 1], [row]) for row in rows)
    return _each(columns, ())


def _each(columns: Iterable[int], rows: Iterable[int]) -> Iterator[Part]:
    yield from (Part.of([column]) for column in islice(columns, _MOST_TRIED))
    yield from (Part.of(rows=[row]) for row in islice(rows, _MOST_TRIED))


def _columns_of(links: Links, rows: list[int], marks: Marks, whole: bool = True) -> Iterator[Part]:
    """Those in each row's list: a row at a time, or if not `whole`, one by one."""
    for row in rows[:_MOST_TRIED]:
        columns = [
            links.column[x]
            for x in links.nodes_of_row(row)[: 4 * _MOST_TRIED]
            if links.unlinked[x] != "row" or links.column[x] in (marks.column, *marks.witnesses)
        ]
        yield from [Part.of(columns)] if whole else _each(columns, ())


def _rows_of(links: Links, columns: list[int], even_lost: bool = False) -> Iterator[Part]:
    """The first row of each column, then the second of each, and so on."""
    lists = [
        (x for x in links.members[column][1:] if even_lost or links.unlinked[x] != "column")
        for column in columns
    ]
    yield from _each((), (links.row[x] for turn in zip_longest(*lists) for x in turn if x))
