"""The command line: arguments in, text out.

A command's module is imported only when it runs, so `solve` starts fast and without pygame.
"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from explorer.cli.options import COMMANDS
from explorer.cli.parser import help_text, parse
from explorer.cli.streams import discard_output, is_closed_pipe, set_output_encoding
from explorer.cli.terminal import ANSWERED, BAD_INPUT, INTERRUPTED, Terminal
from explorer.errors import InputError, notes_to
from explorer.words import phrase


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    set_output_encoding()
    args = Namespace(lang=None)
    terminal = Terminal(args)
    try:
        try:
            parse(sys.argv[1:] if argv is None else argv, args)
            with notes_to(terminal.report):
                return _run(args, terminal) or ANSWERED
        finally:
            terminal.erase_progress()
            if sys.stdout:  # pythonw has no standard output.
                sys.stdout.flush()  # An error should come after the answers before it.
    except InputError as error:
        terminal.report(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        terminal.report(InputError(phrase("cli.no_memory")))
    except OSError as error:
        discard_output()
        if is_closed_pipe(error):  # The reader, such as `head`, has seen all that it wants.
            return ANSWERED
        terminal.report(InputError(phrase("cli.failed", reason=str(error))))
    return BAD_INPUT


def _run(args: Namespace, terminal: Terminal) -> int | None:
    """Run the command. One that can only succeed or raise an error returns no status."""
    status: int | None = None
    if args.help:
        print(help_text(args.command, terminal.language), end="")
    elif args.version:
        print(_name_and_version())
    else:
        module, function = COMMANDS[args.command].run.split(".")
        status = getattr(import_module(f"explorer.cli.commands.{module}"), function)(args, terminal)
    return status


def _name_and_version() -> str:
    from importlib import metadata

    try:
        return f"dlx-explorer {metadata.version('dlx-explorer')}"
    except metadata.PackageNotFoundError:  # This is a checkout that is not installed.
        return "dlx-explorer"
