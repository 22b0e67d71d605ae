"""The faults that show without a solver: an illegal move, and a `found` that is no cover."""

from collections.abc import Sequence

from explorer.dlx.problem import Problem
from explorer.dlx.rules import Rules
from explorer.formats.log import BACK, FOUND, Log
from explorer.marking.logs.stages import Stage, Watcher
from explorer.replay.logs.judged import Rows, Verdict

_MOVES_BETWEEN_REPORTS = 2**16


class Referee:
    """Plays a log's moves. A move costs as much as its row is long, however deep the path is."""

    def __init__(self, problem: Problem, rules: Rules) -> None:
        self.problem, self.rules = rules.matrix(problem), rules
        self.path: list[int] = []
        self.covered: set[int] = set()
        self.records: list[tuple[int, Rows]] = []  # as in JudgedLog

    def follow(self, log: Log, rows: Sequence[int], watch: Watcher) -> Verdict | None:
        """Play up to the first fault, and return it. `rows` has the row of each name, or 0."""
        path, covered, records = self.path, self.covered, self.records
        rows_clash, secondary = self.rules.rows_clash, self.problem.secondary
        columns_of = [frozenset(self.problem.rows[row - 1] if row else ()) for row in rows]
        left, founds = len(self.problem.primary), 0
        undo: list[tuple[frozenset[int], int]] = []  # what each row covered, and `left` before it
        for index, move in enumerate(log.moves):
            if not index % _MOVES_BETWEEN_REPORTS:
                watch(Stage("following", index / len(log.moves)))
            if move >= 0:
                new = columns_of[move] - covered
                if not new or (rows_clash and new != columns_of[move]):
                    return self._illegal_try(self._fault(log, index), rows[move])
                path.append(rows[move])
                undo.append((new, left))
                covered |= new
                left -= len(new - secondary if secondary else new)
            elif move == BACK:
                if not path:
                    return self._fault(log, index)._replace(offence="nothing_to_take_back")
                path.pop()
                new, left = undo.pop()
                covered -= new
            elif move == FOUND:
                if left:
                    columns = tuple(self.rules.uncovered(self.problem, path))
                    return self._fault(log, index)._replace(kind="not_a_cover", columns=columns)
                founds += 1
                if not records or len(path) < len(records[-1][1]):
                    records.append((founds, tuple(sorted(path))))
        return None

    def allows(self, row: int) -> bool:
        """Say whether the row could be the next on the path."""
        covers_more = not self.covered.issuperset(self.problem.rows[row - 1])
        return covers_more and not self.rules.rivals(self.problem, row, self.path)

    def _fault(self, log: Log, index: int) -> Verdict:
        return Verdict("illegal", index, log.lines[index], tuple(self.path))

    def _illegal_try(self, verdict: Verdict, row: int) -> Verdict:
        if not row:
            return verdict._replace(offence="no_such_row")
        for rival, columns in self.rules.rivals(self.problem, row, self.path).items():
            return verdict._replace(offence="clash", row=row, rival=rival, columns=columns)
        return verdict._replace(offence="nothing_new", row=row)
