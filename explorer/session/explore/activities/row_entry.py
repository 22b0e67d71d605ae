"""A row that the user has begun to name: by the digits of its number, or column by column."""

from typing import NamedTuple

from explorer.dlx.problem import Problem
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.narration import column_labels
from explorer.session.choice import Choice
from explorer.session.explore.activities.selection import Feedback
from explorer.session.explore.commands.teaching import ForActivity
from explorer.words import phrase

MOST_OFFERED = 4


class TakeRow(ForActivity):
    row: int


class RowEntry(NamedTuple):
    digits: str = ""
    columns: tuple[int, ...] = ()
    rows: tuple[int, ...] = ()  # those that have all the columns
    refusal: Feedback | None = None  # why it names no row

    def narrowed(self, problem: Problem, column: int) -> "RowEntry":
        """Add a clicked column, or remove it at a second click. Start again if no row fits."""
        others = tuple(c for c in self.columns if c != column)
        columns = others if column in self.columns else (*others, column)
        wanted = set(columns)
        rows = tuple(n for n, row in enumerate(problem.rows, 1) if wanted.issubset(row))
        if not rows and len(columns) > 1:
            return RowEntry().narrowed(problem, column)
        return RowEntry("", columns, rows) if columns else RowEntry()

    def shown_over(self, feedback: Feedback, puzzle: Puzzle) -> Feedback:
        """Return what to show in place of the usual feedback, while a row is being named."""
        marks = feedback.marks
        if self.refusal:
            return self.refusal._replace(marks=marks)
        if self.digits:
            row = int(self.digits)
            label = puzzle.row_label(row)
            sentence = phrase("room.call.typing", row=f"{row}_ {label}".rstrip())
            return Feedback(sentence, "focus", marks._replace(rival_row=row))
        if not self.columns:
            return feedback
        names, fitting = column_labels(puzzle, self.columns), self._fitting(marks)
        sentence = phrase("room.call.narrowed", names=names, count=len(fitting))
        if not fitting:
            sentence = phrase("room.call.none_left", names=names)
        columns = frozenset(self.columns)
        marks = marks._replace(column=self.columns[-1], just_marked=columns, named=columns)
        return Feedback(sentence, "focus", marks)

    def offers(self, marks: Marks, puzzle: Puzzle) -> list[Choice]:
        fitting = self._fitting(marks)
        labels = [puzzle.row_label(row) or str(row) for row in fitting[: MOST_OFFERED + 1]]
        if len(set(labels)) < len(labels):
            labels = [*map(str, fitting)]
        offers = map(Choice, labels, map(TakeRow, fitting))
        return [*offers] if len(fitting) <= MOST_OFFERED else []

    def _fitting(self, marks: Marks) -> list[int]:
        return [row for row in self.rows if marks.live_rows is None or row in marks.live_rows]


def refused(key: str, **values: object) -> RowEntry:
    return RowEntry(refusal=Feedback(phrase(f"room.call.{key}", **values), "error", Marks()))
