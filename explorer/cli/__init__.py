"""The command line: arguments in, text out.

Each command imports what it needs only when it runs, so `solve` starts fast and without pygame.
"""

import sys
from argparse import Namespace
from collections.abc import Sequence

from explorer.cli import options
from explorer.cli.choose import language
from explorer.cli.terminal.status import ANSWERED, BAD_INPUT, INTERRUPTED
from explorer.cli.terminal.streams import discard_output, is_closed_pipe, lose_no_characters
from explorer.errors import InputError, Note, notes_to
from explorer.words import phrase


def main(argv: Sequence[str] | None = None) -> int:
    lose_no_characters()
    args = Namespace(lang=None)
    try:
        try:
            options.check(options.split(sys.argv[1:] if argv is None else argv, args))
            with notes_to(lambda note: _tell(note, args)):
                return _run(args)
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
        from explorer.cli.commands.solve import solve

        return solve(args)
    if args.command in ("trace", "list"):
        from explorer.cli.commands.listings import print_shipped, print_trace

        return print_trace(args) if args.command == "trace" else print_shipped(args)
    if args.command == "code":
        from explorer.cli.commands.code import print_program

        return print_program(args)
    if args.command == "generate":
        from explorer.cli.commands.generate import print_cases

        return print_cases(args)
    if args.command == "stress":
        from explorer.cli.commands.stress import stress

        return stress(args)
    if args.command == "check":
        from explorer.cli.commands.check import check_log

        return check_log(args)
    if args.command == "homework":
        from explorer.cli.commands.homework import set_homework

        return set_homework(args)
    if args.command == "grade":
        from explorer.cli.commands.grade import print_grades

        return print_grades(args)
    if args.command == "render":
        from explorer.cli.commands.homework_sheets import print_sheets, wants_sheets
        from explorer.cli.commands.render import render

        return print_sheets(args) if wants_sheets(args) else render(args)
    from explorer.cli.commands.window import open_window

    return open_window(args)


def _tell(message: InputError | Note, args: Namespace) -> None:
    program = "" if message.file else "dlx-explorer: "
    if sys.stderr:  # without one, print would put the message among the answers
        print(program + message.say(language(args)), file=sys.stderr)


def _report(error: InputError, args: Namespace) -> int:
    _tell(error, args)
    return BAD_INPUT
