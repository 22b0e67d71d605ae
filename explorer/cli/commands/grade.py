"""The command `grade`: a row of CSV for each student. Its header and statuses stay in English."""

import csv
import io
import re
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import get_args

from explorer.cli.options import usage_error
from explorer.cli.overwriting import check_output
from explorer.cli.terminal import Terminal
from explorer.marking.homework.assignment import TASKS
from explorer.marking.homework.folder import read_issued
from explorer.marking.homework.grading import Result, grade
from explorer.marking.homework.handed_in import Status
from explorer.marking.homework.scoring import OUT_OF, first_wrong_move
from explorer.storage.files import write_text
from explorer.storage.text import load_text
from explorer.words import phrase, printable, spell

_HEADER = ("student", "status", "score", "out_of", *TASKS, "first_wrong_move", "cause", "file")
_FORMULA = re.compile(r"[=+\-@＝＋－＠\t\r]")
_FRAGILE_NUMBER = re.compile(r"0\d+|\d{12,}")  # A spreadsheet drops the zeros, or rounds it.
_LONGEST_CELL = 30_000  # Excel spills a cell of over 32,767 characters into the next row.


def print_grades(args: Namespace, terminal: Terminal) -> None:
    if args.output:
        if not args.output.lower().endswith(".csv"):
            raise usage_error("grade_output")
        # Earlier marks are no input, even if `grade set *` names them: they are passed over.
        check_output(args.output, (), _holds_marks, args.force)
    issued = read_issued(Path(args.folder))
    results = grade(issued, map(Path, args.handed_in), terminal.show_progress)
    rows = [_HEADER, *(_row(result, terminal.language, bool(args.output)) for result in results)]
    if not args.output:
        terminal.erase_progress()
        csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
        return
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    write_text(Path(args.output), "\ufeff" + table.getvalue())  # The mark tells Excel it is UTF-8.
    counts = Counter(result.status for result in results)
    tally = {status: counts[status] for status in get_args(Status)}
    terminal.print(phrase("homework.graded", name=args.output, **tally))


def _holds_marks(path: str) -> bool:
    """Say whether a file holds our marks. A teacher's own column or score makes it theirs."""
    try:
        header, *rows = csv.reader(io.StringIO(load_text(path)))
        marks = [dict(zip(_HEADER, row, strict=True)) for row in rows if row]
        adds_up = all(int(m["score"]) == sum(int(m[task] or 0) for task in TASKS) for m in marks)
    except (csv.Error, ValueError):
        return False
    return tuple(header) == _HEADER and adds_up


def _row(result: Result, language: str, for_spreadsheet: bool) -> tuple[object, ...]:
    student, points = result.student, [mark.points for mark in result.marks]
    words = (
        first_wrong_move(result.marks) or "",
        result.cause or "",
        " | ".join(map(str, result.paths)),
    )
    is_fragile = for_spreadsheet and _FRAGILE_NUMBER.fullmatch(student)
    return (
        f"'{student}" if is_fragile else _as_text(student),
        result.status,
        sum(points),
        OUT_OF,
        *(points or ("",) * len(TASKS)),
        *(_as_text(printable(spell(each, language)[:_LONGEST_CELL])) for each in words),
    )


def _as_text(cell: str) -> str:
    """Put an apostrophe before a cell that a spreadsheet would run as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell
