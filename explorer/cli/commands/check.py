"""The command `check`: find the first wrong move in a program's log."""

import json
import sys
from argparse import Namespace

from explorer.cli.choose import cases, language
from explorer.cli.reports.log_verdict import Case, verdict_fields, verdict_lines
from explorer.cli.terminal.meter import Meter
from explorer.cli.terminal.status import ANSWERED, FOUND_FAULT
from explorer.errors import InputError
from explorer.formats.log import load_log
from explorer.marking.logs import Stage, judge
from explorer.storage.text import file_name
from explorer.words import Phrase, phrase, spell


def check_log(args: Namespace) -> int:
    if args.log is None:
        raise InputError(phrase("logs.needs_log"))
    case, meter = _chosen_case(args), Meter(args)
    puzzle, text = case.puzzle, load_log(args.log)
    cover = args.cover or puzzle.default_cover
    try:
        judged = judge(puzzle, cover, text, file_name(args.log), lambda now: meter.tell(_news(now)))
    finally:
        meter.clear()
    if args.json:
        print(json.dumps(verdict_fields(case, judged)))
    else:
        chosen = language(args)
        print("\n".join(spell(line, chosen) for line in verdict_lines(case, judged, args)))
    return ANSWERED if judged.verdict.kind == "ok" else FOUND_FAULT


def _chosen_case(args: Namespace) -> Case:
    """With no FILE, the problem comes from standard input, unless the log does."""
    if args.file in (None, "-") and not args.example:
        if args.log == "-" or (args.file is None and sys.stdin and sys.stdin.isatty()):
            raise InputError(phrase("logs.needs_file"))
        args.file = "-"
    number, found = args.case or 1, [*cases(args)]
    if number > len(found):
        cause = phrase("cli.no_such_case", number=number, count=len(found))
        raise InputError(cause, args.file and file_name(args.file))
    return Case(found[number - 1], number, len(found))


def _news(stage: Stage) -> Phrase:
    return phrase(f"logs.stage.{stage.name}", share=f"{stage.share or 0:.0%}")
