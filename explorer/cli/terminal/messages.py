"""Errors and notes, which go to standard error."""

import sys
from argparse import Namespace

from explorer.cli.choose import language
from explorer.errors import InputError, Note
from explorer.words import printable


def print_message(message: InputError | Note, args: Namespace) -> None:
    """Print one line that starts with the message's file, or else with the program's name."""
    program = "" if message.file else "dlx-explorer: "
    if sys.stderr:  # Without it, print would put the message among the answers.
        print(program + printable(message.say(language(args))), file=sys.stderr)
