"""Where a log that never reached its goal first turned away from it.

A path that cannot be completed has no descendant that can, so its whole subtree is skipped. One
that can holds the first wrong `back`, so the walk never leaves it. The solver is asked only about
the children of one path, however long the log is.
"""

from collections.abc import Sequence

from explorer.formats.log import BACK, Log
from explorer.marking.logs.goal import Goal
from explorer.marking.logs.stages import Stage
from explorer.replay.logs.judged import Rows, Verdict


class Turning:
    def __init__(self, log: Log, rows: Sequence[int], played: int, goal: Goal) -> None:
        """The first `played` moves are legal."""
        self.log, self.rows, self.goal = log, rows, goal
        self.moves = log.moves[:played]

    def first(self, cover: Rows) -> Verdict | None:
        """`cover` reaches the goal from the empty path."""
        turn = self._next(0, [], cover)
        # Iterative deepening turns back on purpose in its early rounds. Its last visit says more.
        if turn and (visit := self._last_visit(turn.path)) > turn.played:
            return turn._replace(last_turn=self._next(visit + 1, [*turn.path], turn.rest))
        return turn

    def _next(self, start: int, path: list[int], rest: Rows) -> Verdict | None:
        """From a move at which `rest` completes the path."""
        hopeless: set[int] = set()  # as the next row of this path
        astray = 0  # the rows that the log has taken beyond it
        for index, move in enumerate(self.moves[start:], start):
            if move == BACK:
                if not astray:
                    return Verdict("missed", index, self.log.lines[index], tuple(path), rest=rest)
                astray -= 1
            elif move >= 0:
                row = self.rows[move]
                if astray or row in hopeless:
                    astray += 1
                elif (after := self._rest_after(path, row, rest, index)) is None:
                    hopeless.add(row)
                    astray = 1
                else:
                    path.append(row)
                    rest, hopeless = after, set()
        return None

    def _rest_after(self, path: list[int], row: int, rest: Rows, index: int) -> Rows | None:
        if row in rest:
            return tuple(other for other in rest if other != row)
        return self.goal.rest_after([*path, row], Stage("seeking", index / len(self.moves)))

    def _last_visit(self, path: Rows) -> int:
        """The move that last makes the log's path this one."""
        last = depth = shared = 0
        for index, move in enumerate(self.moves):
            if move == BACK:
                depth -= 1
                shared = min(shared, depth)
            elif move >= 0:
                if shared == depth < len(path) and self.rows[move] == path[depth]:
                    shared += 1
                    last = index if shared == len(path) else last
                depth += 1
        return last
