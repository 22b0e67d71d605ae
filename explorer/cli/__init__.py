"""The command line: arguments in, text out.

A command's module is imported only when it runs, so `solve` starts fast and without pygame.
"""

import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from explorer.cli.parser import parse
from explorer.cli.terminal.messages import print_message
from explorer.cli.terminal.status import ANSWERED, BAD_INPUT, INTERRUPTED
from explorer.cli.terminal.streams import discard_output, is_closed_pipe, set_output_encoding
from explorer.errors import InputError, notes_to
from explorer.words import phrase


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    set_output_encoding()
    args = Namespace(lang=None)
    try:
        try:
            parse(sys.argv[1:] if argv is None else argv, args)
            with notes_to(lambda note: print_message(note, args)):
                return _run(args)
        finally:
            if sys.stdout:  # pythonw has no standard output.
                sys.stdout.flush()  # An error should come after the answers before it.
    except InputError as error:
        return _fail(error, args)
    except KeyboardInterrupt:
        return INTERRUPTED
    except MemoryError:
        return _fail(InputError(phrase("cli.no_memory")), args)
    except OSError as error:
        discard_output()
        if is_closed_pipe(error):  # The reader, such as `head`, has seen all that it wants.
            return ANSWERED
        return _fail(InputError(phrase("cli.failed", reason=str(error))), args)


def _run(args: Namespace) -> int:
    module, function = args.run.split(".")
    status: int = getattr(import_module(f"explorer.cli.commands.{module}"), function)(args)
    return status


def _fail(error: InputError, args: Namespace) -> int:
    print_message(error, args)
    return BAD_INPUT
