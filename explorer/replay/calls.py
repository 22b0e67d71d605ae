"""Where the textbook program stands at a moment: its call stack, and the values at hand.

An event's kind is the name of its line. A move's kind says which calls lead there.
"""

from typing import NamedTuple

from explorer.dlx.events import (
    Bound,
    Choose,
    Cover,
    DeadEnd,
    Drop,
    Event,
    Prune,
    Relink,
    Restore,
    Solution,
    Try,
    Uncover,
    Unlink,
    Untry,
)
from explorer.dlx.links import Links
from explorer.dlx.search import Move, MoveKind
from explorer.dlx.textbook.listing import Program
from explorer.replay.asides import AddNode, MarkColumns, Witness
from explorer.replay.moment import Moment
from explorer.replay.setup import Setup
from explorer.replay.writes import Array, Write, writes


class Call(NamedTuple):
    function: str
    line: str  # that it has got to
    argument: int | None = None


class Value(NamedTuple):
    text: str
    node: int | None = None  # that it is about


class Way(NamedTuple):
    """The calls that lead from a node of the search tree to the function that moves links."""

    calls: tuple[Call, ...]
    function: str


_BACK_IN_REDUCE = (Call("reduce", "untry"),)
_DOING: dict[MoveKind, Way] = {
    "try": Way((Call("search", "take"),), "cover_row"),
    "again": Way((Call("search", "walk"), Call("walk_to", "take")), "cover_row"),
    "forced": Way((Call("reduce", "take_forced"), Call("take_forced", "take")), "cover_row"),
    "cover": Way((Call("search", "cover_chosen"),), "cover"),
    "drop row": Way((Call("reduce", "drop_rows"), Call("drop_rows", "drop")), "drop_row"),
    "drop column": Way(
        (Call("reduce", "drop_columns"), Call("drop_columns", "drop")), "drop_column"
    ),
}
_UNDOING: dict[MoveKind, Way] = {
    "try": Way((Call("search", "untry"),), "uncover_row"),
    "again": Way((Call("search", "walk"), Call("walk_to", "untry")), "uncover_row"),
    "forced": Way(_BACK_IN_REDUCE, "uncover_row"),
    "cover": Way((Call("search", "uncover_chosen"),), "uncover"),
    "drop row": Way(_BACK_IN_REDUCE, "restore_row"),
    "drop column": Way(_BACK_IN_REDUCE, "restore_column"),
}


def program_of(setup: Setup) -> Program:
    setup, secondary = setup.own_search, bool(setup.puzzle.problem.secondary)
    return Program(setup.cover, setup.engine.strategy, setup.order, secondary, setup.mistake)


def call_stack(program: Program, moment: Moment) -> list[Call]:
    """Outermost first. It is empty before the search and after it."""
    event, record = moment.event, moment.record
    cause = record.cause if isinstance(event, Unlink | Relink) else event
    if isinstance(event, AddNode):
        line = "add_header" if moment.links.is_header(event.node) else "add_one"
        return [Call("build", line), Call("add_node", event.kind, moment.links.column[event.node])]
    if event is None or cause is None or event.kind in ("done", "fault"):
        return []

    places = record.place.path()
    if isinstance(event, Bound | Witness | MarkColumns):
        inner = _in_bound(program, event, len(places))
    elif isinstance(cause, Try | Untry | Cover | Uncover | Drop | Restore):
        assert record.move
        inner = _in_move(program, record.move, cause, moment)
        if record.move.kind == "try" and not isinstance(cause, Untry):
            places = places[:-1]  # the tree has the new node before the program has called it
    else:
        inner = [Call("search", event.kind)]
    if program.strategy == "best-first":
        return inner
    return _recursion(program, [len(place.forced) for place in places], inner)


def _in_bound(program: Program, event: Event, nodes_on_path: int) -> list[Call]:
    calls = [Call("search", "bound")]
    if program.strategy == "best-first":
        calls = [Call("search", "offer" if nodes_on_path > 1 else "offer_root")]
        calls.append(Call("offer", "bound"))
    return calls if isinstance(event, Bound) else [*calls, Call("bound", event.kind)]


def _in_move(program: Program, move: Move, cause: Event, moment: Moment) -> list[Call]:
    doing = isinstance(cause, Try | Cover | Drop)
    way = (_DOING if doing else _UNDOING)[move.kind]
    calls, links = [*way.calls], moment.links
    if move.kind == "again" and moment.target is None:
        calls[0] = Call("search", "walk_home")
    if isinstance(cause, Try | Untry):
        return [*calls[:-1], calls[-1]._replace(line=cause.kind)]

    function, argument = way.function, move.node
    if isinstance(cause, Cover | Uncover) and move.kind != "cover":
        which = "first" if cause.column == links.column[move.node] else "other"
        calls.append(Call(function, f"{cause.kind}_{which}", move.node))
        row = links.nodes_of_row(links.row[move.node])
        node = next(x for x in row if links.column[x] == cause.column)
        function, argument = cause.kind, cause.column if program.cover == "exact" else node
    event = moment.event
    line = event.kind if isinstance(event, Unlink | Relink) else "def"
    return [*calls, Call(function, line, argument)]


def _recursion(program: Program, forced_rows: list[int], inner: list[Call]) -> list[Call]:
    """A call of search for each node on the path, under one of reduce where there is that."""
    calls, used = [], 0
    for forced in forced_rows:
        if program.strategy == "reduce":
            calls.append(Call("reduce", "recurse", used))
        used += forced
        calls.append(Call("search", "recurse", used if program.cover == "minimum" else None))
        used += 1
    while calls[-1].function != inner[0].function:
        calls.pop()
    return [*calls[:-1], calls[-1]._replace(line=inner[0].line), *inner[1:]]


def values(moment: Moment, program: Program) -> dict[str, Value]:
    """The lines of the innermost call that have just run, by name, and what each came to."""
    event, move = moment.event, moment.record.move
    match event:
        case Unlink() | Relink():
            return {f"{event.kind}_{w.array}": _stored(w) for w in writes(event, moment.links)}
        case AddNode():
            return _added(event, moment.links)
        case Bound() | Witness():
            return {event.kind: Value(f"needed = {event.needed}")}
        case MarkColumns():
            return {event.kind: Value(f"c = {event.witness}", event.witness)}
        case Prune(used=used, needed=needed, best=best):
            estimate = used if program.strategy == "plain" else f"{used} + {needed}"
            return {event.kind: Value(f"{estimate} ≥ {best}")}
        case Choose():
            return {event.kind: Value(f"c = {event.column}", event.column)}
        case DeadEnd():
            return {event.kind: Value(f"S[{event.column}] = 0", event.column)}
        case Try() if move and not event.forced:
            return {event.kind: Value(f"r = {move.node}", move.node)}
        case Solution() if program.cover == "minimum":
            return {event.kind: Value(f"best = {len(event.rows)}")}
    return {}


def _added(event: AddNode, links: Links) -> dict[str, Value]:
    """Every line runs, though in a ring of one it stores what was there already."""
    x, column = event.node, links.column[event.node]
    left, right, up, down = links.pointers(x)
    own: dict[Array, int] = {"L": left, "R": right, "U": up, "D": down, "C": column}
    neighbours: dict[Array, int] = {"R": left, "L": right, "D": up, "U": down}
    stores = {f"own_{array}": Write(array, x, None, value) for array, value in own.items()}
    stores |= {f"add_node_{a}": Write(a, node, None, x) for a, node in neighbours.items()}
    if x != column:
        stores["add_node_S"] = Write("S", column, None, links.size[column])
    return {event.kind: variable(event), "if_one": Value(f"c = {column}", column)} | {
        line: _stored(w) for line, w in stores.items()
    }


def _stored(write: Write) -> Value:
    return Value(f"{write.array}[{write.node}] = {write.new}", write.node)


def variable(event: Unlink | Relink | AddNode) -> Value:
    return Value(f"x = {event.node}", event.node)
