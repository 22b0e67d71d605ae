"""Try it yourself: the user chooses the rows of a cover."""

from collections.abc import Hashable
from dataclasses import replace

from explorer.lessons.slides import Slide
from explorer.puzzles.marks import Marks
from explorer.replay.narration import column_labels, some
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.calling import Call, TakeRow, refused
from explorer.session.activities.referees import REFEREES, Ruling
from explorer.session.activities.state import Caption
from explorer.session.commands import Choice
from explorer.session.document import Document
from explorer.shapes import Spot
from explorer.words import phrase


class Swap(commands.ForActivity):
    """Keep the row that clashes, and take back those in its way."""


class ByHand(Activity):
    """A row that clashes is a step like any other, but it is only shown, and never chosen."""

    mode = "hand"
    shows_pointers = False
    board_is_main = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.revealed = False  # the answer stays hidden until it is asked for
        self._referee = REFEREES[document.setup.cover](document)
        self._rows: tuple[int, ...] = ()  # those past the position were stepped back over
        self._position = 0
        self._call = Call()

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        return len(self._rows)

    @property
    def chosen(self) -> tuple[int, ...]:
        return self._referee.accepted(self._rows[: self._position])

    @property
    def clashing(self) -> int | None:
        """The row of this step, if it shares a column with a chosen one."""
        row = self._rows[self._position - 1] if self._position else None
        return None if row in self.chosen else row

    @property
    def left(self) -> set[int]:
        problem = self.puzzle.problem
        return set(problem.primary) - problem.covered_by(self.chosen)

    def go(self, step: int) -> None:
        self._position, self._call = max(0, min(step, self.length)), Call()
        self._referee.forget_hint()

    def leave(self) -> None:
        self._referee.stop()

    def work(self, deadline: float) -> bool:
        if self.revealed:
            self._referee.answer()
        return self._referee.working

    # Choosing.

    def toggle(self, row: int) -> None:
        chosen = self.chosen
        takes_back = row in chosen or row == self.clashing
        self._rows = tuple(r for r in chosen if r != row) if takes_back else (*chosen, row)
        self.go_to_end()

    def pick(self, spot: Spot) -> bool:
        """A click that would cover nothing new takes back the chosen row under it."""
        problem, row = self.puzzle.problem, spot.rows[0] if spot.rows else None
        if spot.cell is not None and (aimed := self.puzzle.row_at(spot.cell)):
            row = aimed
            if self.left.isdisjoint(problem.rows[row - 1]):
                row = next((r for r in (row, *spot.rows) if r in self.chosen), row)
        if row:
            self.toggle(row)
        elif len(spot.columns) == 1:
            self._call = self._call.narrowed(problem, spot.columns[0])
            if len(self._call.rows) == 1:
                self.toggle(self._call.rows[0])
        elif spot.columns:
            self._call = refused("ruled_out")
        return True

    def type_key(self, key: str, cell: Hashable | None) -> bool:
        """Digits spell a row's number. It is taken on Enter, or once no digit could follow."""
        digits, count = self._call.digits, len(self.puzzle.problem.rows)
        if key.isdecimal() and cell is not None and self.puzzle.typed(cell, "") is not None:
            self._take(self.puzzle.row_typed(cell, key), refused("ruled_out"))
        elif key.isdecimal():
            number = int(digits + key)
            if 0 < 10 * number <= count:
                self._call = Call(str(number))
            else:
                no_such = refused("no_such_row", number=number, count=count)
                self._take(number if 0 < number <= count else None, no_such)
        elif key == "return" and digits:
            self.toggle(int(digits))
        elif key == "backspace" and digits:
            self._call = Call(digits[:-1])
        elif key == "escape" and self._call != Call():
            self._call = Call()
        else:
            return False
        return True

    def _take(self, row: int | None, otherwise: Call) -> None:
        if row:
            self.toggle(row)
        else:
            self._call = otherwise

    def obey(self, command: commands.ForActivity) -> None:
        if isinstance(command, TakeRow):
            self.toggle(command.row)
        elif isinstance(command, Swap) and (row := self.clashing):
            rivals = self._rivals(row)
            self._rows = (*(r for r in self.chosen if r not in rivals), row)
            self.go_to_end()

    def undo(self) -> bool:
        if took := self.position > 0:
            self.step(-1)
        return took

    def redo(self) -> bool:
        if took := not self.at_end:
            self.step(1)
        return took

    # Help.

    def toggle_optimum(self) -> bool:
        self.revealed = not self.revealed
        return True

    def hides_answer(self, slide_asks: bool) -> bool:
        return not self.revealed

    def ask_for_hint(self) -> None:
        self.go(self.position)
        self._referee.ask_for_hint(self.chosen)

    def hint(self) -> tuple[str, int] | None:
        """A row to take or to take back, once the solver knows."""
        return self._referee.hint(self.chosen)

    # What it shows.

    def _rivals(self, row: int) -> list[int]:
        rows = self.puzzle.problem.rows
        return [r for r in self.chosen if not set(rows[r - 1]).isdisjoint(rows[row - 1])]

    def _clash(self, row: int, marks: Marks) -> Ruling:
        puzzle, rows, rivals = self.puzzle, self.puzzle.problem.rows, self._rivals(row)
        shared = tuple(column for column in rows[row - 1] if column in marks.covered)

        def where(rival: int) -> object:
            columns = [column for column in shared if column in rows[rival - 1]]
            if len(columns) == 1:
                return puzzle.column_name(columns[0])
            return column_labels(puzzle, columns)

        clashes = [
            phrase("room.exact.with", row=puzzle.row_name(r), names=where(r)) for r in rivals
        ]
        sentence = phrase("room.exact.clash", row=puzzle.row_name(row), rivals=some([*clashes]))
        marks = marks._replace(
            dropped_row=row, witnesses=shared, named=frozenset(shared), stuck=None, solved=False
        )
        live = (marks.live_rows or frozenset()) | {row}
        return Ruling(sentence, "error", marks._replace(live_rows=live, at_fault=True), False)

    def _ruling(self) -> Ruling:
        ruling = self._referee.ruling(self.chosen)
        if hint := self.hint():
            key, row = hint
            take, drop = (row, None) if key == "hand_hint" else (None, row)
            marks = ruling.marks._replace(rival_row=take, dropped_row=drop, at_fault=True)
            ruling = ruling._replace(sentence=self._referee.say_hint(key, row), marks=marks)
        elif self.clashing:
            ruling = self._clash(self.clashing, ruling.marks)
        return self._call.over(ruling, self.puzzle)

    def caption(self) -> Caption:
        sentence, colour, marks, worth_a_hint = self._ruling()
        aside = self._referee.without_hint() if self.left and not self.hint() else None
        if not (choices := self._call.offers(marks, self.puzzle)):
            if worth_a_hint:
                choices.append(Choice(phrase("teaching.hint"), commands.Hint()))
            elif self.clashing:
                choices.append(Choice(phrase("room.exact.swap"), Swap()))
            if self.chosen:
                choices.append(Choice(phrase("teaching.start_over"), commands.ToStart()))
        return Caption(phrase("window.kind.you"), colour, sentence, aside, tuple(choices))

    def marks(self) -> Marks:
        marks = self._ruling().marks
        return marks._replace(best=self._referee.answer()) if self.revealed else marks

    # Slides.

    def show(self, slide: Slide) -> None:
        self._rows = slide.rows
        super().show(slide)

    def as_slide(self) -> Slide:
        return replace(super().as_slide(), rows=self._rows)
