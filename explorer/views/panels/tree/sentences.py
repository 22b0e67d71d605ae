"""The tree in words: what has just happened at a node, and how far the search has to go."""

from typing import NamedTuple

from explorer.dlx.events import Done, Drop, Restore, Solution, Try, Uncover, Untry
from explorer.replay.counts import Count
from explorer.replay.estimate import estimate_nodes
from explorer.replay.logs.engine import LogEnd, line_reached
from explorer.replay.tree import Node
from explorer.views.panels.tree.queue import Queue
from explorer.views.panels.tree.scene import Scene
from explorer.words import Phrase, phrase


class Verdict(NamedTuple):
    words: Phrase
    colour: str = "ink"


def verdict(scene: Scene) -> Verdict:
    """How things stand at the current node. It also spells out what that node's chip means."""
    moment, node, puzzle = scene.moment, scene.here, scene.setup.puzzle
    record, cause = moment.record, moment.record.cause
    best = len(record.best or ())
    if scene.setup.log:
        return _logged(scene)
    if moment.count(Count.FAULT):
        return Verdict(phrase("tree.now.fault"), "error")
    if isinstance(cause, Done):
        return Verdict(phrase("tree.now.done" if cause.at_least is None else "tree.now.capped"))
    if isinstance(cause, Try | Untry) and cause.forced:
        return Verdict(phrase(f"tree.now.forced_{cause.kind}", row=puzzle.row_name(cause.row)))
    if isinstance(cause, Untry):
        return Verdict(_back(scene, cause))
    if isinstance(cause, Uncover | Restore):
        tried_all = node.choices and len(node.children) == node.choices
        return Verdict(phrase("tree.now.leaving" if tried_all else "tree.now.backing_out"))
    if node.outcome == "prune":
        key = "prune_plain" if node.needed is None else "prune"
        return Verdict(phrase(f"tree.now.{key}", **_sum(node), best=best), "prune")
    if node.outcome == "dead_end":
        column = puzzle.column_name(node.column)
        return Verdict(phrase("tree.now.dead_end", column=column), "error")
    if node.outcome == "solution":
        rows = puzzle.say("rows", count=node.used)
        key = f"tree.now.solution_{scene.setup.cover}"
        return Verdict(phrase(key, rows=rows, number=node.ordinal), "solution")
    if record.walking and isinstance(cause, Try):
        return Verdict(phrase("tree.now.again"))
    if node.choices:
        column, rows = puzzle.column_name(node.column), puzzle.say("rows", count=node.choices)
        return Verdict(phrase("tree.now.branch", column=column, rows=rows))
    if node.needed is not None:
        key = "bound_best" if record.best else "bound"
        return Verdict(phrase(f"tree.now.{key}", **_sum(node), best=best))
    if isinstance(cause, Drop):
        return Verdict(phrase("tree.now.reducing"))
    if forced := record.place.forced:
        return Verdict(phrase("tree.now.forced_try", row=puzzle.row_name(forced[-1])))
    if not (above := record.place.above):
        return Verdict(phrase("tree.now.root"))
    row, nth = puzzle.row_name(node.row), len(above.node.children) + 1
    return Verdict(phrase("tree.now.try", row=row, nth=nth, count=above.node.choices))


def _logged(scene: Scene) -> Verdict:
    """A log does not say how many rows a node has left to try, or why it is left."""
    cause, node, puzzle = scene.moment.record.cause, scene.here, scene.setup.puzzle
    match cause:
        case None:
            return Verdict(phrase("tree.now.root"))
        case LogEnd(verdict=kind):
            return Verdict(phrase(f"logs.tree.{kind}"), "ink" if kind == "ok" else "error")
        case Solution():
            rows = puzzle.say("rows", count=node.used)
            return Verdict(phrase("logs.tree.found", rows=rows), "solution")
        case Untry(row=row):
            return Verdict(phrase("tree.now.back", row=puzzle.row_name(row)))
        case Uncover():
            return Verdict(phrase("tree.now.backing_out"))
    return Verdict(phrase("tree.now.try_short", row=puzzle.row_name(node.row)))


def _back(scene: Scene, event: Untry) -> Phrase:
    node, row = scene.here, scene.setup.puzzle.row_name(event.row)
    if event.fate:
        return phrase(f"tree.now.{event.fate}", row=row, **_sum(node.children[-1]))
    if not scene.moment.record.depth_first:
        return phrase("tree.now.back", row=row)
    left = node.choices - len(node.children)
    return phrase("tree.now.back_more" if left else "tree.now.back_last", row=row, count=left)


def _sum(node: Node) -> dict[str, int]:
    return {"used": node.used, "needed": node.needed or 0}


def progress(scene: Scene, fewest: int) -> list[Phrase]:
    """The size of the tree and the share done, from the fullest wording to the shortest.

    The solver has shown that a cover needs `fewest` rows or more.
    """
    if log := scene.setup.log:
        line, last = str(line_reached(log, scene.moment.record)), log.log.length
        if not (scene.moment.event and last):
            return [phrase("logs.lines", count=last)]
        return [
            phrase("logs.line_of", line=line, last=str(last)),
            phrase("logs.line_of_short", line=line),
        ]
    if scene.asking:
        return [phrase("tree.so_far", nodes=phrase("story.nodes", count=scene.last))]
    if scene.total:
        nodes = phrase("story.nodes", count=scene.total)
        done = 100 * scene.visited // scene.total
        return [
            phrase("tree.whole", nodes=nodes, done=done),
            phrase("tree.whole_short", nodes=nodes),
            nodes,
        ]
    if not scene.moment.record.depth_first:
        return [phrase("tree.so_far", nodes=phrase("story.nodes", count=scene.last))]
    foreseen = scene.last > scene.visited
    record = scene.explored.frontier if foreseen else scene.moment.record
    estimate = estimate_nodes(scene.setup, record, fewest)
    if estimate is None:
        return [phrase("tree.too_early"), phrase("tree.too_early_short")]
    nodes_in_all = max(estimate.nodes, scene.last)
    size, share = _roughly(nodes_in_all), min(int(100 * scene.visited / nodes_in_all), 99)
    if estimate.at_least:  # the true share may be anything lower, so only a tiny one says much
        keys = ["at_least", "at_least_short"]
        return [phrase(f"tree.{k}", nodes=size) for k in (keys if share else ["barely", *keys])]
    keys = ["estimate", "estimate_short", "about"]
    return [phrase(f"tree.{key}", nodes=size, done=share or "<1") for key in keys]


def _roughly(count: float) -> int | str:
    """Two figures are already more than an estimate deserves."""
    digits = len(str(int(count)))
    return round(int(count), 2 - digits) if digits <= 9 else f"10^{digits - 1}"


def describe(scene: Scene, node: Node, folded: bool) -> Phrase:
    """For a tooltip."""
    puzzle = scene.setup.puzzle
    state = node.outcome or ("folded" if folded else "branch" if node.choices else "new")
    if node.number in Queue.at(scene.moment).open:
        state = "queued"
    elif state == "queued" and node.number <= scene.visited:
        state = "skipped"
    about = phrase(
        f"tree.node.{state}",
        count=node.size,
        column=puzzle.column_name(node.column) if node.column else "",
        rows=puzzle.say("rows", count=node.choices),
        **_sum(node),
    )
    if scene.setup.log and state == "new":
        about = phrase("logs.tree.node", rows=puzzle.say("rows", count=node.used))
    name = puzzle.row_name(node.row) if node.row else phrase("window.root")
    return phrase("tree.node.tip", number=node.number, name=name, about=about)
