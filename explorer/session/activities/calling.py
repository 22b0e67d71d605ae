"""A row that the user has begun to name: by the digits of its number, or column by column."""

from typing import NamedTuple

from explorer.dlx.problem import Problem
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.narration import column_labels
from explorer.session.activities.referees import Ruling
from explorer.session.commands import Choice, ForActivity
from explorer.words import phrase

MOST_OFFERED = 4


class TakeRow(ForActivity):
    row: int


class Call(NamedTuple):
    digits: str = ""
    columns: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()  # those that have all the columns
    refusal: Ruling | None = None  # it turned out to name no row

    def narrowed(self, problem: Problem, column: int) -> "Call":
        """A second click on a column lets go of it. One that fits no row starts afresh."""
        others = tuple(c for c in self.columns if c != column)
        columns = others if column in self.columns else (*others, column)
        wanted = set(columns)
        rows = tuple(n for n, row in enumerate(problem.rows, 1) if wanted.issubset(row))
        if not rows and len(columns) > 1:
            return Call().narrowed(problem, column)
        return Call("", columns, rows) if columns else Call()

    def over(self, ruling: Ruling, puzzle: Puzzle) -> Ruling:
        """What to show in place of the ruling, while the call is open."""
        marks = ruling.marks
        if self.refusal:
            return self.refusal._replace(marks=marks)
        if self.digits:
            row = int(self.digits)
            label = puzzle.row_label(row)
            sentence = phrase("room.call.typing", row=f"{row}_ {label}".rstrip())
            return Ruling(sentence, "focus", marks._replace(rival_row=row))
        if not self.columns:
            return ruling
        names, fitting = column_labels(puzzle, self.columns), self._fitting(marks)
        sentence = phrase("room.call.narrowed", names=names, count=len(fitting))
        if not fitting:
            sentence = phrase("room.call.none_left", names=names)
        columns = frozenset(self.columns)
        marks = marks._replace(column=self.columns[-1], just_marked=columns, named=columns)
        return Ruling(sentence, "focus", marks)

    def offers(self, marks: Marks, puzzle: Puzzle) -> list[Choice]:
        fitting = self._fitting(marks)
        labels = [puzzle.row_label(row) or str(row) for row in fitting[: MOST_OFFERED + 1]]
        if len(set(labels)) < len(labels):
            labels = [*map(str, fitting)]
        offers = map(Choice, labels, map(TakeRow, fitting))
        return [*offers] if len(fitting) <= MOST_OFFERED else []

    def _fitting(self, marks: Marks) -> list[int]:
        return [row for row in self.rows if marks.live_rows is None or row in marks.live_rows]


def refused(key: str, **values: object) -> Call:
    return Call(refusal=Ruling(phrase(f"room.call.{key}", **values), "error", Marks()))
