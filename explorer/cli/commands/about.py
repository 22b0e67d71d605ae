"""What --help and --version print."""

from argparse import Namespace
from importlib import metadata

from explorer.cli.choose import language
from explorer.cli.parser import help_text
from explorer.cli.terminal.status import ANSWERED


def print_help(args: Namespace) -> int:
    print(help_text(args.command, language(args)), end="")
    return ANSWERED


def print_version(_: Namespace) -> int:
    try:
        print("dlx-explorer", metadata.version("dlx-explorer"))
    except metadata.PackageNotFoundError:  # This is a checkout that is not installed.
        print("dlx-explorer")
    return ANSWERED
