"""The rules of each kind of cover, for rows that are chosen by hand: verdicts and hints."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from explorer.dlx.problem import CoverKind
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.session.answers import SolverJob
from explorer.session.completion import CompletionJob
from explorer.session.document import Document
from explorer.words import Phrase, Words, phrase

Rows = tuple[int, ...]


class Ruling(NamedTuple):
    sentence: Words
    colour: str
    marks: Marks
    worth_a_hint: bool = True


class Referee(ABC):
    def __init__(self, document: Document) -> None:
        self.document = document

    @property
    def puzzle(self) -> Puzzle:
        return self.document.shown.puzzle

    def accepted(self, called: Rows) -> Rows:
        """Those of the rows that may stand together, taken in order."""
        return called

    @abstractmethod
    def ruling(self, chosen: Rows) -> Ruling: ...

    @abstractmethod
    def answer(self) -> Rows:
        """A cover to compare with, as soon as one is known."""

    @abstractmethod
    def ask_for_hint(self, chosen: Rows) -> None: ...

    @abstractmethod
    def hint(self, chosen: Rows) -> tuple[str, int] | None:
        """A row to take ("hand_hint") or to take back, once the solver knows."""

    @abstractmethod
    def say_hint(self, key: str, row: int) -> Phrase: ...

    @abstractmethod
    def without_hint(self) -> Phrase | None:
        """Why there is none, if one was asked for."""

    @property
    @abstractmethod
    def working(self) -> bool: ...

    @abstractmethod
    def forget_hint(self) -> None: ...

    def stop(self) -> None:
        self.forget_hint()


class MinimumReferee(Referee):
    _rest: SolverJob | None = None  # the best way to finish, once a hint is asked for
    _kept: Rows = ()  # the chosen rows that it finishes: all, or the first few

    def ruling(self, chosen: Rows) -> Ruling:
        say, solver, problem = self.puzzle.say, self.document.solver, self.puzzle.problem
        known, rows = solver.known, say("rows", count=len(chosen))
        covered = frozenset(problem.covered_by(chosen))
        marks = Marks(path=chosen, covered=covered)
        if known.minimal and known.best is None:
            return Ruling(say("done_uncoverable"), "error", marks, False)
        if left := set(problem.primary) - covered:
            key, columns = "hand_left" if chosen else "hand_start", say("columns", count=len(left))
            return Ruling(say(key, rows=rows, columns=columns), "path", marks)
        if len(chosen) <= known.at_least:
            solved = marks._replace(solved=True)
            return Ruling(say("hand_optimal", rows=rows), "solution", solved, False)
        if known.best is not None and len(known.best) < len(chosen):
            return Ruling(say("hand_beaten", rows=rows), "path", marks)
        key = "hand_checking" if solver.working else "hand_unknown"
        return Ruling(say(key, rows=rows), "path", marks)

    def answer(self) -> Rows:
        return self.document.solver.known.best or ()

    def ask_for_hint(self, chosen: Rows) -> None:
        self._kept, rest = chosen, self.puzzle.bitsets().after(chosen)
        self._rest = SolverJob(rest, "minimum", self.document.runner)

    def hint(self, chosen: Rows) -> tuple[str, int] | None:
        if (rest := self._way_to_a_minimum()) is None:
            return None
        if len(self._kept) < len(chosen):
            return "hand_take_back", chosen[len(self._kept)]
        return ("hand_hint", rest[0]) if rest else None

    def _way_to_a_minimum(self) -> Rows | None:
        """Keep one row fewer, and ask again, until those that are kept lead to a minimum."""
        whole = self.document.solver.known
        while self._rest and self._rest.known.minimal and whole.minimal and whole.best:
            rest = self._rest.known.best or ()
            if len(self._kept) + len(rest) <= len(whole.best):
                return rest
            self._rest.cancel()
            self.ask_for_hint(self._kept[:-1])
        return None

    def say_hint(self, key: str, row: int) -> Phrase:
        return self.puzzle.say(key, row=self.puzzle.row_name(row))

    def without_hint(self) -> Phrase | None:
        if not self._rest or self.document.solver.known.best is None:
            return None
        working = self.working or self.document.solver.working
        return phrase("teaching.thinking" if working else "teaching.no_hint")

    @property
    def working(self) -> bool:
        return bool(self._rest and self._rest.working)

    def forget_hint(self) -> None:
        if self._rest:
            self._rest.cancel()
        self._rest = None


class ExactReferee(Referee):
    _rest: CompletionJob | None = None
    _whole: CompletionJob | None = None
    _last: Ruling | None = None  # a ruling reads the whole matrix, and every frame asks for it
    _last_on: tuple[Rows, bool] | None = None

    def accepted(self, called: Rows) -> Rows:
        rows, covered, chosen = self.puzzle.problem.rows, set[int](), []
        for row in called:
            if covered.isdisjoint(rows[row - 1]):
                covered.update(rows[row - 1])
                chosen.append(row)
        return tuple(chosen)

    def ruling(self, chosen: Rows) -> Ruling:
        if self._last is None or self._last_on != (chosen, self.document.numbered):
            self._last, self._last_on = self._rule(chosen), (chosen, self.document.numbered)
        return self._last

    def _rule(self, chosen: Rows) -> Ruling:
        puzzle, problem = self.puzzle, self.puzzle.problem
        covered = frozenset(problem.covered_by(chosen))
        live = frozenset(n for n, row in enumerate(problem.rows, 1) if covered.isdisjoint(row))
        marks = Marks(path=chosen, covered=covered, live_rows=live.union(chosen))
        rows, left = puzzle.say("rows", count=len(chosen)), set(problem.primary) - covered
        if not left:
            solved = marks._replace(solved=True)
            return Ruling(phrase("room.exact.done", rows=rows), "solution", solved, False)
        if stuck := min(left - problem.covered_by(live), default=None):
            sentence = puzzle.say("dead_end", column=puzzle.column_name(stuck))
            marks = marks._replace(stuck=stuck, named=frozenset({stuck}))
            return Ruling(sentence, "error", marks, bool(chosen))
        if not chosen:
            return Ruling(phrase("room.exact.start"), "path", marks)
        columns = puzzle.say("columns", count=len(left))
        return Ruling(phrase("room.exact.left", rows=rows, columns=columns), "path", marks)

    def answer(self) -> Rows:
        self._whole = self._whole or CompletionJob(self.puzzle, (), self.document.runner)
        return (self._whole.known.rest or ()) if self._whole.known else ()

    def ask_for_hint(self, chosen: Rows) -> None:
        self._rest = CompletionJob(self.puzzle, chosen, self.document.runner)

    def hint(self, chosen: Rows) -> tuple[str, int] | None:
        if not (self._rest and self._rest.known):
            return None
        if rest := self._rest.known.rest:
            return "hand_hint", rest[0]
        culprit = self._rest.known.culprit
        return ("hand_take_back", culprit) if culprit else None

    def say_hint(self, key: str, row: int) -> Phrase:
        return phrase(f"room.exact.{key}", row=self.puzzle.row_name(row))

    def without_hint(self) -> Phrase | None:
        if not self._rest:
            return None
        if self._rest.known:
            return phrase("room.exact.none")
        return phrase("teaching.thinking" if self._rest.working else "teaching.no_hint")

    @property
    def working(self) -> bool:
        return any(job and job.working for job in (self._rest, self._whole))

    def forget_hint(self) -> None:
        if self._rest:
            self._rest.cancel()
        self._rest = None

    def stop(self) -> None:
        super().stop()
        if self._whole:
            self._whole.cancel()
        self._whole = None


REFEREES: dict[CoverKind, type[Referee]] = {"minimum": MinimumReferee, "exact": ExactReferee}
