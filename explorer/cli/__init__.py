"""The command line: arguments in, text out.

Each command imports what it needs only when it runs, so `solve` starts fast and without pygame.
"""

import sys
from argparse import Namespace
from collections.abc import Sequence

from explorer.cli import options
from explorer.cli.choose import language
from explorer.cli.status import ANSWERED, BAD_INPUT, INTERRUPTED
from explorer.cli.streams import discard_output, is_closed_pipe, lose_no_characters
from explorer.formats.reading import InputError
from explorer.words import phrase


def main(argv: Sequence[str] | None = None) -> int:
    lose_no_characters()
    args = Namespace(lang=None)
    try:
        try:
            return _run(options.check(options.split(sys.argv[1:] if argv is None else argv, args)))
        finally:
            if sys.stdout:  # pythonw has none
                sys.stdout.flush()  # so that an error comes after the answers before it
    except InputError as error:
        return _report(error, args)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        return _report(InputError(phrase("cli.no_memory")), args)
    except OSError as error:
        discard_output()
        if is_closed_pipe(error):  # the reader, such as `head`, has seen all it wants
            return ANSWERED
        return _report(InputError(phrase("cli.failed", reason=str(error))), args)


def _run(args: Namespace) -> int:
    if args.help or args.version:
        from explorer.cli.about import help_text, version

        print(help_text(args.command, language(args)) if args.help else version())
        return ANSWERED
    if args.command == "solve":
        from explorer.cli.solve import solve

        return solve(args)
    if args.command in ("trace", "list"):
        from explorer.cli.listings import print_shipped, print_trace

        return print_trace(args) if args.command == "trace" else print_shipped(args)
    if args.command == "code":
        from explorer.cli.code import print_program

        return print_program(args)
    if args.command == "generate":
        from explorer.cli.generate import print_cases

        return print_cases(args)
    if args.command == "stress":
        from explorer.cli.stress import stress

        return stress(args)
    if args.command == "check":
        from explorer.cli.check import check_log

        return check_log(args)
    if args.command == "homework":
        from explorer.cli.homework import set_homework

        return set_homework(args)
    if args.command == "grade":
        from explorer.cli.grade import print_grades

        return print_grades(args)
    if args.command == "render":
        from explorer.cli.render import render
        from explorer.cli.sheets import print_sheets, wants_sheets

        return print_sheets(args) if wants_sheets(args) else render(args)
    from explorer.cli.graphical import open_window

    return open_window(args)


def _report(error: InputError, args: Namespace) -> int:
    program = "" if error.file else "dlx-explorer: "
    if sys.stderr:  # without one, print would put the error among the answers
        print(program + error.say(language(args)), file=sys.stderr)
    return BAD_INPUT
