"""The command `generate`: seeded cases, as a judge would give them."""

import io
import sys
from argparse import Namespace

from explorer.cli.terminal import Terminal
from explorer.errors import InputError
from explorer.marking.generators import DEFAULT_SEED, series
from explorer.puzzles import DEFAULT_PUZZLE, PUZZLES
from explorer.puzzles.makers import Question, maker_of
from explorer.words import phrase

_DEFAULT_CASES = 20


def print_cases(args: Namespace, _: Terminal) -> None:
    name = args.puzzle or DEFAULT_PUZZLE
    maker = maker_of(name)
    count = args.cases or (1 if maker.one_a_file else _DEFAULT_CASES)
    if count > 1 and maker.one_a_file:
        raise InputError(phrase("stress.one_a_file", puzzle=name))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="\n")  # A seed gives the same bytes on Windows too.
    for case in series(maker, question(args, name), args.seed or DEFAULT_SEED, count):
        print(maker.written([case]), end="")


def question(args: Namespace, puzzle: str) -> Question:
    """Return what the options ask about each case."""
    return Question(args.cover or PUZZLES[puzzle].default_cover, bool(args.count))
