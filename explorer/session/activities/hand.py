"""Try it yourself: the user chooses the rows of a cover."""

from dataclasses import replace

from explorer.lessons.slides import Slide
from explorer.puzzles.marks import Marks
from explorer.session import commands
from explorer.session.activities.activity import Activity
from explorer.session.activities.state import Caption
from explorer.session.answers import SolverJob
from explorer.session.commands import Choice
from explorer.session.document import Document
from explorer.shapes import Spot
from explorer.words import Words, phrase


class ByHand(Activity):
    mode = "hand"
    covers = ("minimum",)
    shows_pointers = False
    board_is_main = True

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.revealed = False  # the optimum stays hidden until it is asked for
        self._rows: tuple[int, ...] = ()  # those past the position were stepped back over
        self._position = 0
        self._rest: SolverJob | None = None  # the best way to finish, once a hint is asked for

    @property
    def position(self) -> int:
        return self._position

    @property
    def length(self) -> int:
        return len(self._rows)

    @property
    def chosen(self) -> tuple[int, ...]:
        return self._rows[: self._position]

    @property
    def left(self) -> set[int]:
        problem = self.puzzle.problem
        return set(problem.primary) - problem.covered_by(self.chosen)

    def go(self, step: int) -> None:
        self._position = max(0, min(step, self.length))
        self.leave()

    def leave(self) -> None:
        if self._rest:
            self._rest.cancel()
        self._rest = None

    def toggle(self, row: int) -> None:
        chosen = self.chosen
        self._rows = tuple(r for r in chosen if r != row) if row in chosen else (*chosen, row)
        self.go_to_end()

    def pick(self, spot: Spot) -> bool:
        """A click that would cover nothing new takes back the chosen row under it."""
        if spot.cell is None:
            row = spot.rows[0] if spot.rows else None
        else:
            row = self.puzzle.row_at(spot.cell)
            if not row or self.left.isdisjoint(self.puzzle.problem.rows[row - 1]):
                row = next((r for r in (row, *spot.rows) if r in self.chosen), row)
        if row:
            self.toggle(row)
        return True

    def undo(self) -> bool:
        if took := self.position > 0:
            self.step(-1)
        return took

    def redo(self) -> bool:
        if took := not self.at_end:
            self.step(1)
        return took

    def toggle_optimum(self) -> bool:
        self.revealed = not self.revealed
        return True

    def hides_answer(self, slide_asks: bool) -> bool:
        return not self.revealed

    def ask_for_hint(self) -> None:
        self.go(self.position)
        rest = self.puzzle.bitsets().after(self.chosen)
        self._rest = SolverJob(rest, "minimum", self.document.runner)

    def work(self, deadline: float) -> bool:
        return bool(self._rest and self._rest.working)

    def hint(self) -> tuple[str, int] | None:
        """A row to take or to take back, once the solver knows."""
        whole = self.document.solver.known
        if not (self._rest and self._rest.known.minimal and whole.minimal and whole.best):
            return None
        rest = self._rest.known.best or ()
        if len(self.chosen) + len(rest) > len(whole.best):
            return "hand_take_back", self.chosen[-1]
        return ("hand_hint", rest[0]) if rest else None

    def caption(self) -> Caption:
        say, known = self.puzzle.say, self.document.solver.known
        rows, colour = say("rows", count=len(self.chosen)), "path"
        aside: Words | None = None
        if known.minimal and known.best is None:
            sentence, colour = say("done_uncoverable"), "error"
        elif self.left:
            columns = say("columns", count=len(self.left))
            sentence = say("hand_left" if self.chosen else "hand_start", rows=rows, columns=columns)
        elif len(self.chosen) <= known.at_least:
            sentence, colour = say("hand_optimal", rows=rows), "solution"
        elif known.best is not None and len(known.best) < len(self.chosen):
            sentence = say("hand_beaten", rows=rows)
        else:
            key = "hand_checking" if self.document.solver.working else "hand_unknown"
            sentence = say(key, rows=rows)
        if hint := self.hint():
            sentence = say(hint[0], row=self.puzzle.row_name(hint[1]))
        elif self._rest and self.left and known.best is not None:
            working = self._rest.working or self.document.solver.working
            aside = phrase("teaching.thinking" if working else "teaching.no_hint")
        choices = []
        if colour == "path":
            choices.append(Choice(phrase("teaching.hint"), commands.Hint()))
        if self.chosen:
            choices.append(Choice(phrase("teaching.start_over"), commands.ToStart()))
        return Caption(phrase("window.kind.you"), colour, sentence, aside, tuple(choices))

    def marks(self) -> Marks:
        covered = frozenset(self.puzzle.problem.covered_by(self.chosen))
        fewest = len(self.chosen) <= self.document.solver.known.at_least
        marks = Marks(path=self.chosen, covered=covered, solved=fewest and not self.left)
        if self.revealed:
            marks = marks._replace(best=self.document.solver.known.best or ())
        if hint := self.hint():
            key, row = hint
            return (
                marks._replace(rival_row=row)
                if key == "hand_hint"
                else marks._replace(dropped_row=row)
            )
        return marks

    def show(self, slide: Slide) -> None:
        self._rows = slide.rows
        super().show(slide)

    def as_slide(self) -> Slide:
        return replace(super().as_slide(), rows=self._rows)
