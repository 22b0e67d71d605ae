"""The faults that show without a solver: an illegal move, and a `found` that is no cover."""

from collections.abc import Sequence

from explorer.dlx.problem import CoverKind, Problem
from explorer.formats.log import BACK, FOUND, Log
from explorer.marking.logs.stages import Stage, Watcher
from explorer.replay.logs.judged import Rows, Verdict
from explorer.solver import Bitsets
from explorer.solver.bits import members

_BATCH = 2**16  # moves between two reports


class Referee:
    """Follows a log on bitsets, in which column c is bit c."""

    def __init__(self, problem: Problem, cover: CoverKind) -> None:
        self.exact = cover == "exact"
        self.matrix = Bitsets.of(problem if self.exact else problem.without_secondary())
        self.path: list[int] = []
        self.covered = [0]  # by each beginning of the path
        self.records: list[tuple[int, Rows]] = []

    def follow(self, log: Log, rows: Sequence[int], watch: Watcher) -> Verdict | None:
        """Up to the first fault, if there is one. `rows` has the row of each name, or 0."""
        path, covered, records, exact = self.path, self.covered, self.records, self.exact
        required, founds = self.matrix.required, 0
        ones_of = [self.matrix.rows[row - 1] if row else 0 for row in rows]
        for index, move in enumerate(log.moves):
            if not index % _BATCH:
                watch(Stage("following", index / len(log.moves)))
            if move >= 0:
                after = covered[-1] | ones_of[move]
                if after == covered[-1] or (exact and covered[-1] & ones_of[move]):
                    return self._illegal_try(self._at(log, index), rows[move])
                path.append(rows[move])
                covered.append(after)
            elif move == BACK:
                if not path:
                    return self._at(log, index)._replace(offence="nothing_to_take_back")
                del path[-1], covered[-1]
            elif move == FOUND:
                if left := required & ~covered[-1]:
                    return self._at(log, index)._replace(
                        kind="not_a_cover", columns=tuple(members(left))
                    )
                founds += 1
                if not records or len(path) < len(records[-1][1]):
                    records.append((founds, tuple(sorted(path))))
        return None

    def allows(self, row: int) -> bool:
        """Whether it could be the next on the path."""
        ones, covered = self.matrix.rows[row - 1], self.covered[-1]
        return bool(ones & ~covered) and not (self.exact and ones & covered)

    def _at(self, log: Log, index: int) -> Verdict:
        return Verdict("illegal", index, log.lines[index], tuple(self.path))

    def _illegal_try(self, verdict: Verdict, row: int) -> Verdict:
        if not row:
            return verdict._replace(offence="no_such_row")
        if self.exact and row not in self.path:
            for rival in self.path:
                if shared := self.matrix.rows[row - 1] & self.matrix.rows[rival - 1]:
                    columns = tuple(members(shared))
                    return verdict._replace(offence="clash", row=row, rival=rival, columns=columns)
        return verdict._replace(offence="nothing_new", row=row)
