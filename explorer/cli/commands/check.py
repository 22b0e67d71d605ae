"""The command `check`: find the first wrong move in a program's log."""

import json
import sys
from argparse import Namespace

from explorer.cli.choose import cases, chosen_case
from explorer.cli.reports.log_verdict import verdict_fields, verdict_lines
from explorer.cli.terminal import ANSWERED, FOUND_FAULT, Terminal
from explorer.errors import InputError
from explorer.formats.log import load_log
from explorer.marking.logs import Stage, judge
from explorer.storage.text import file_name
from explorer.words import phrase


def check_log(args: Namespace, terminal: Terminal) -> int:
    if args.file in (None, "-") and not args.example:  # The problem comes from standard input.
        if args.log == "-" or (args.file is None and sys.stdin and sys.stdin.isatty()):
            raise InputError(phrase("logs.needs_file"))
        args.file = "-"
    found = [*cases(args)]
    puzzle, text, name = chosen_case(args, found), load_log(args.log), file_name(args.log)
    cover = args.cover or puzzle.default_cover

    def watch(stage: Stage) -> None:
        terminal.show_progress(phrase(f"logs.stage.{stage.name}", share=f"{stage.share or 0:.0%}"))

    judged = judge(puzzle, cover, text, name, watch)
    if args.json:
        terminal.print(json.dumps(verdict_fields(puzzle, judged, args.case or 1)))
    else:
        terminal.print(*verdict_lines(puzzle, judged, args, len(found)))
    return ANSWERED if judged.verdict.kind == "ok" else FOUND_FAULT
