"""The command `solve`: answer every case with the fast solver.

Scripts read this output, so its few words (`no solution`, `unknown`) are never translated.
"""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator

from explorer import solver
from explorer.cli.choose import cases, language, problems_in_toml, the_case
from explorer.cli.options import is_lesson, usage_error
from explorer.cli.terminal.meter import Meter
from explorer.cli.terminal.status import ANSWERED, UNKNOWN
from explorer.dlx.problem import CoverKind
from explorer.puzzles.puzzle import Puzzle
from explorer.solver import OutOfTime, Progress


def solve(args: Namespace) -> int:
    sys.set_int_max_str_digits(0)  # a count may have thousands of digits
    status, meter = ANSWERED, Meter(args)
    first = args.case or 1
    problems = _problems(args)
    for number, problem in enumerate([the_case(args, problems)] if args.case else problems, first):
        if number > first and (args.all or args.show or args.proof) and not args.json:
            print()
        meter.case, meter.proving = number, False
        case = _Case(args, *problem, meter)
        try:
            if args.count:
                case.count()
            else:
                case.find()
        except OutOfTime:
            case.print_unknown()
            status = UNKNOWN
        except KeyboardInterrupt:
            if not meter.proving:
                case.print_unknown()
            raise
    return status


def _problems(args: Namespace) -> Iterator[tuple[Puzzle, CoverKind]]:
    if is_lesson(args.file):
        return ((setup.puzzle, setup.cover) for setup in problems_in_toml(args))
    return ((puzzle, puzzle.default_cover) for puzzle in cases(args))


class _Case:
    def __init__(self, args: Namespace, puzzle: Puzzle, cover: CoverKind, meter: Meter) -> None:
        self.args, self.puzzle, self.meter = args, puzzle, meter
        self.exact = (args.cover or cover) == "exact"
        if self.exact and args.proof:
            raise usage_error("proof_needs_minimum")
        self.hopeless = self.exact and puzzle.plainly_has_no_exact_cover()
        self.progress = Progress(args.time_limit, meter.show if meter.on_terminal else None)

    def count(self) -> None:
        counter = solver.count_exact_covers if self.exact else solver.count_minimum_covers
        count = 0 if self.hopeless else counter(self.puzzle.bitsets(), self.progress)
        fields: dict[str, object] = {"status": "solved" if count else "no_solution"}
        if not self.exact and self.progress.best is not None:
            fields["size"] = len(self.progress.best)
        self._print_answer(str(count), fields | {"count": count})

    def find(self) -> None:
        found = False
        for rows in self._covers():
            found = True
            self._print_cover(rows)
            if not self.args.all:
                break
        if not found:
            self._print("no solution", {"status": "no_solution"})

    def _covers(self) -> Iterable[tuple[int, ...]]:
        if self.hopeless:
            return []
        matrix = self.puzzle.bitsets()
        if self.exact:
            return solver.exact_covers(matrix, self.progress)
        if self.args.all:
            return solver.minimum_covers(matrix, self.progress)
        cover = solver.minimum_cover(matrix, self.progress)
        return [] if cover is None else [cover]

    def _print_cover(self, rows: tuple[int, ...]) -> None:
        if self.exact:
            text = self.puzzle.answer(rows)
        else:
            text = " ".join(map(str, rows)) if self.args.all else str(len(rows))
        fields: dict[str, object] = {"status": "solved", "size": len(rows), "rows": rows}
        if self.args.json:
            fields |= self.puzzle.details(rows)
        if self.args.show and (picture := self.puzzle.show(rows)):
            text, fields["picture"] = f"{text}\n{picture}", picture
        self._print_answer(text, fields)

    def _print_answer(self, text: str, fields: dict[str, object]) -> None:
        size = fields.get("size")
        if self.args.proof and isinstance(size, int):
            from explorer.cli.reports.proof import proof_fields, proof_text
            from explorer.solver.proofs import find_proof

            self.meter.proving = True
            try:
                proof = find_proof(self.puzzle.problem, size, self.progress)
            except KeyboardInterrupt:
                self._print(text, fields)  # the answer is known, though its proof is not
                raise
            if self.args.json:
                fields["proof"] = proof_fields(proof)
            else:
                text += "\n" + proof_text(proof, self.puzzle, size, language(self.args))
        self._print(text, fields)

    def print_unknown(self) -> None:
        progress = self.progress
        fields: dict[str, object] = {"status": "unknown"}
        listing = self.args.count or self.args.all
        if self.exact:
            known = f"none found yet, {progress.share:.0%} searched"
        elif progress.best is None:
            known, fields["at_least"] = f"{progress.lower}..", progress.lower
        else:
            known = f"{progress.lower}..{len(progress.best)}"
            fields |= {"at_least": progress.lower, "at_most": len(progress.best)}
        if listing:
            fields["found"] = progress.solutions
        if listing and progress.solutions:
            known = f"at least {progress.solutions}"
        elif listing and not self.exact:
            known = f"size {known}"  # not to be taken for a number of covers
        self._print(f"unknown ({known})", fields)

    def _print(self, text: str, fields: dict[str, object]) -> None:
        if self.args.json:
            import json

            text = json.dumps({"case": self.meter.case} | fields if self.args.all else fields)
        self.meter.clear()
        print(text + "\n", end="", flush=True)  # in one piece, which Ctrl-C cannot split
