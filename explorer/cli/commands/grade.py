"""The command `grade`: a row of CSV for each student. Its header and statuses stay in English."""

import csv
import io
import re
import sys
from argparse import Namespace
from collections import Counter
from pathlib import Path
from typing import get_args

from explorer.cli.choose import language
from explorer.cli.commands.homework import warn
from explorer.cli.terminal.meter import Meter
from explorer.cli.terminal.status import ANSWERED
from explorer.errors import InputError
from explorer.marking.homework.assignment import TASKS
from explorer.marking.homework.folder import read_issued
from explorer.marking.homework.grading import Result, grade
from explorer.marking.homework.handed_in import Status
from explorer.marking.homework.scoring import OUT_OF, first_wrong_move
from explorer.storage.files import write_text
from explorer.words import phrase, printable, spell

_HEADER = ("student", "status", "score", "out_of", *TASKS, "first_wrong_move", "cause", "file")
_FORMULA = re.compile(r"[=+\-@＝＋－＠\t\r]")
_SPOILT_NUMBER = re.compile(r"0\d+|\d{12,}")  # a spreadsheet drops the zeros, or rounds it


def print_grades(args: Namespace) -> int:
    chosen, meter = language(args), Meter(args)

    def note(problem: InputError) -> None:
        meter.clear()
        warn(problem, chosen)

    try:
        results = grade(read_issued(Path(args.file)), map(Path, args.handed_in), note, meter.tell)
    finally:
        meter.clear()
    rows = [_HEADER, *(_row(result, chosen, bool(args.output)) for result in results)]
    if not args.output:
        csv.writer(sys.stdout, lineterminator="\n").writerows(rows)
        return ANSWERED
    table = io.StringIO()
    csv.writer(table).writerows(rows)
    write_text(Path(args.output), "\ufeff" + table.getvalue())  # the mark tells Excel it is UTF-8
    counts = Counter(result.status for result in results)
    tally = {status: counts[status] for status in get_args(Status)}
    print(phrase("homework.graded", name=args.output, **tally).say(chosen))
    return ANSWERED


def _row(result: Result, language: str, for_spreadsheet: bool) -> tuple[object, ...]:
    student, points = result.student, [mark.points for mark in result.marks]
    words = (
        first_wrong_move(result.marks) or "",
        result.cause or "",
        " | ".join(map(str, result.paths)),
    )
    return (
        f"'{student}" if for_spreadsheet and _SPOILT_NUMBER.fullmatch(student) else _text(student),
        result.status,
        sum(points),
        OUT_OF,
        *(points or ("",) * len(TASKS)),
        *(_text(printable(spell(each, language))) for each in words),
    )


def _text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell
