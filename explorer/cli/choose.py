"""Which puzzle, strategy and language a command line means."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from explorer.cli.options import is_lesson, usage_error
from explorer.errors import InputError
from explorer.puzzles import read_file
from explorer.puzzles.puzzle import Puzzle
from explorer.storage.text import file_name, load_text
from explorer.words import LANGUAGES, phrase

if TYPE_CHECKING:  # a plain `solve` never needs it
    from explorer.replay.setup import Setup

Case = TypeVar("Case")


def cases(args: Namespace) -> Iterator[Puzzle]:
    """With no FILE, the text commands read standard input and the others take an example."""
    if is_lesson(args.file):
        raise InputError(phrase("cli.is_lesson"), args.file)
    if args.file is not None or (not args.example and args.command in ("solve", "trace")):
        if args.file is None and sys.stdin and sys.stdin.isatty():
            print(phrase("cli.type_it").say(language(args)), file=sys.stderr)
        return read_file("-" if args.file is None else args.file, args.puzzle, args.encoding)

    from explorer.puzzles.examples import example, examples, opening_example

    if args.example:
        chosen = example(args.example)
    else:
        chosen = (
            opening_example(args.puzzle) if args.command == "window" else examples(args.puzzle)[0]
        )
    if args.puzzle not in (None, chosen.puzzle):
        raise usage_error("wrong_puzzle", name=chosen.name, own=chosen.puzzle, puzzle=args.puzzle)
    return iter([chosen.load()])


def problems_in_toml(args: Namespace) -> list["Setup"]:
    """Those of a lesson's slides, of a scene or of a homework, each with its own kind of cover."""
    from explorer.marking.homework.file import Paper, is_homework
    from explorer.session.library import LESSON_READER

    text = load_text(args.file, args.encoding)
    if is_homework(text):
        return [Paper(text, args.file).assignment().setup]
    return [slide.setup for slide in LESSON_READER.parse(text, args.file, rehearse=False).slides]


def is_homework_file(args: Namespace) -> bool:
    from explorer.marking.homework.file import is_homework

    return is_lesson(args.file) and is_homework(load_text(args.file, args.encoding))


def chosen_case(args: Namespace) -> Puzzle:
    """The one that --case names."""
    return the_case(args, cases(args))


def the_case(args: Namespace, puzzles: Iterator[Case]) -> Case:
    wanted, count = args.case or 1, 0
    for count, puzzle in enumerate(puzzles, 1):
        if count == wanted:
            return puzzle
    cause = phrase("cli.no_such_case", number=wanted, count=count)
    raise InputError(cause, args.file and file_name(args.file))


def strategy_for(args: Namespace, puzzle: Puzzle) -> str:
    """A strategy belongs to one kind of cover, so naming it settles the cover too."""
    from explorer.dlx.strategies import DEFAULT_STRATEGY

    return str(args.strategy or DEFAULT_STRATEGY[args.cover or puzzle.default_cover])


def language(args: Namespace) -> str:
    if args.lang in LANGUAGES:
        return str(args.lang)

    from explorer.session.settings import Settings

    return Settings.load().language
