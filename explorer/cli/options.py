"""The commands and their options. One table feeds the parser, the checks and the help."""

import re
from argparse import ArgumentError, ArgumentParser, HelpFormatter, Namespace
from collections.abc import Callable, Collection, Sequence
from functools import partial
from math import inf
from typing import NamedTuple

from explorer.dlx.orders import ORDERS
from explorer.dlx.problem import CoverKind
from explorer.errors import InputError, quoted
from explorer.lessons.panels import Panel
from explorer.puzzles import PUZZLES
from explorer.words import LANGUAGES, phrase

# "window" is never typed.
COMMANDS = (
    *("window", "solve", "trace", "render", "list", "code", "generate", "stress", "check"),
    *("homework", "grade"),
)
_SMALLEST_SIZE, _LARGEST_SIZE = 64, 8192


def usage_error(key: str, /, **values: object) -> InputError:
    return InputError(phrase(f"cli.{key}", **values))


class Value(NamedTuple):
    """What follows an option."""

    shown: str  # in the help
    parse: Callable[[str], object]  # gives None, or raises ValueError, for a bad one
    expected: str  # the key of a phrase that says what a good one is


def _one_of(*choices: str) -> Value:
    return Value("|".join(choices), lambda text: text if text in choices else None, "one_of")


def _count(shown: str, least: int) -> Value:
    return Value(shown, lambda text: int(text) if int(text) >= least else None, f"from_{least}")


def _size(text: str) -> tuple[int, int] | None:
    width, height = map(int, re.split("[xX×]", text))
    fits = min(width, height) >= _SMALLEST_SIZE and max(width, height) <= _LARGEST_SIZE
    return (width, height) if fits else None


def _strategy(text: str) -> str:
    from explorer.dlx.strategies import STRATEGIES

    if text not in STRATEGIES:
        raise usage_error("no_strategy", name=quoted(text), names=tuple(STRATEGIES))
    return text


def _encoding(text: str) -> str | None:
    try:
        "a".encode(text)  # unlike codecs.lookup, this refuses base64 and its like
    except LookupError:
        return None
    return text


_NAME = Value("NAME", lambda text: text or None, "name")
_STEP = Value("N|end", lambda text: text if text == "end" else _count("N", 0).parse(text), "step")
_SECONDS = Value("S", lambda text: float(text) if 0 < float(text) < inf else None, "seconds")


class Option(NamedTuple):
    flags: tuple[str, ...]
    commands: Collection[str]
    value: Value | None = None

    @property
    def name(self) -> str:
        """Its attribute in the Namespace, and the key of its help."""
        return self.flags[-1].removeprefix("--").replace("-", "_")


_DRAWING = ("window", "render")
_SEARCHING = ("window", "trace", "render")
_READING = (*_SEARCHING, "solve", "stress", "check")
_RANDOM = ("generate", "stress")
_WRITING = ("render", "stress", "homework", "grade")

OPTIONS = (
    Option(("--puzzle",), (*_READING, "generate", "homework"), _one_of(*PUZZLES)),
    Option(("--encoding",), (*_READING, "homework"), Value("NAME", _encoding, "encoding")),
    Option(("--column",), ["homework"], _NAME._replace(shown="NAME|K")),
    Option(("--example",), _READING, _NAME),
    Option(("--cover",), (*_READING, "generate", "code", "homework"), _one_of("exact", "minimum")),
    Option(("--case",), _READING, _count("K", 1)),
    Option(("--strategy",), (*_SEARCHING, "code"), Value("NAME", _strategy, "name")),
    Option(("--order",), (*_SEARCHING, "code"), _one_of(*ORDERS)),
    Option(("--log",), (*_DRAWING, "check"), _NAME._replace(shown="LOG")),
    Option(("--seed",), (*_RANDOM, "homework"), _NAME._replace(shown="S", expected="seed")),
    Option(("--cases",), _RANDOM, _count("N", 1)),
    Option(("--count",), ["solve", *_RANDOM]),
    Option(("--all",), ["solve"]),
    Option(("--show",), ["solve"]),
    Option(("--proof",), ["solve"]),
    Option(("--time-limit",), ["solve", "stress"], _SECONDS),
    Option(("--shrink-limit",), ["stress"], _SECONDS),
    Option(("--json",), ["solve", "trace", "list", "stress", "check"]),
    Option(("--grain",), ["trace", "render"], _one_of("link", "cover", "node", "solution")),
    Option(("--limit",), ["trace"], _count("N", 0)),
    Option(("-o", "--output"), _WRITING, _NAME._replace(shown="OUT")),
    Option(("--at",), ["render"], _STEP),
    Option(("--to",), ["render"], _STEP),
    Option(("--panel",), ["render"], _one_of(*Panel)),
    Option(("--answers",), ["render"]),
    Option(("--numbers",), _DRAWING),
    Option(("--code",), _DRAWING, _one_of("words", "python", "c++")),
    Option(("--size",), _DRAWING, Value("WxH", _size, "size")),
    Option(("--lesson",), _DRAWING, _NAME),
    Option(("--slide",), _DRAWING, _count("K", 1)),
    Option(("--theme",), _DRAWING, _one_of("light", "dark")),
    Option(("--present",), _DRAWING),
    Option(("--lang",), COMMANDS, _one_of(*LANGUAGES)),
    Option(("--version",), COMMANDS),
    Option(("-h", "--help"), COMMANDS),
)

_EXCLUSIVE = (
    ("file", "example"),
    ("file", "lesson"),
    ("example", "lesson"),
    ("file", "seed"),
    ("file", "cases"),
    ("example", "seed"),
    ("example", "cases"),
    ("count", "all"),
    ("count", "show"),
    ("all", "proof"),
)


def split(argv: Sequence[str], args: Namespace) -> Namespace:
    """Fill in the command, the file, the program and each option's text, or None for each.

    argparse does only this much, because its own messages cannot go through the catalogue.
    """
    parser = ArgumentParser(
        add_help=False,
        allow_abbrev=False,
        exit_on_error=False,
        formatter_class=partial(HelpFormatter, width=80),  # measuring the terminal is slow
    )
    for option in OPTIONS:
        parser.add_argument(
            *option.flags, action="store" if option.value else "store_true", default=None
        )
    end = argv.index("--") if "--" in argv else len(argv)  # after --, all words are plain
    try:
        _, words = parser.parse_known_args(argv[:end], args)
    except ArgumentError as error:
        flag = (error.argument_name or "").split("/")[-1]
        takes_value = any(option.value for option in OPTIONS if flag in option.flags)
        raise usage_error("no_value" if takes_value else "stray_value", option=flag) from None
    for word in words:
        if word.startswith("-") and word != "-":
            raise usage_error("no_option", option=quoted(word))
    args.program = None
    if words[:1] == ["stress"]:
        args.program = list(argv[end + 1 :])
    else:
        words += argv[end + 1 :]
    args.command = words.pop(0) if words and words[0] in COMMANDS[1:] else "window"
    args.file = words.pop(0) if words and args.command not in ("list", "generate") else None
    if args.command == "grade":
        args.handed_in, words = words, []
    if words and args.command == "window":
        raise usage_error("no_command", name=quoted(args.file), names=COMMANDS[1:])
    if args.command == "stress" and not (args.program or args.help or args.version):
        raise usage_error("no_program")
    if words:
        raise usage_error("stray_word", word=quoted(words[0]))
    return args


def check(args: Namespace) -> Namespace:
    """Turn each option's text into its value, and refuse what does not go together."""
    if args.help or args.version:
        return args
    for option in OPTIONS:
        if (text := getattr(args, option.name)) is not None:
            setattr(args, option.name, _checked(option, text, args.command))
    for pair in _EXCLUSIVE:
        if args.command != "homework" and all(getattr(args, name) is not None for name in pair):
            first, second = ("FILE" if name == "file" else f"--{name}" for name in pair)
            raise usage_error("not_both", first=first, second=second)
    if args.slide and not (args.lesson or is_lesson(args.file)):
        raise usage_error("slide_needs_lesson")
    if args.strategy and args.cover:
        _check_strategy(args.strategy, args.cover)
    if args.command == "render":
        _check_render(args)
    if args.command == "stress" and args.case and args.file is None and not args.example:
        raise usage_error("case_needs_file")
    if args.command == "homework" and not (args.file and args.output):
        raise usage_error("homework_usage")
    if args.command == "grade" and not args.handed_in:
        raise usage_error("grade_usage")
    if args.command == "grade" and not (args.output or ".csv").lower().endswith(".csv"):
        raise usage_error("grade_output")
    return args


def is_lesson(file: str | None) -> bool:
    return file is not None and file.lower().endswith(".toml")


def _checked(option: Option, text: str, command: str) -> object:
    flag = option.flags[-1]
    if command not in option.commands:
        names = tuple(phrase("cli.the_window") if c == "window" else c for c in option.commands)
        raise usage_error("wrong_command", option=flag, names=names)
    if option.value is None:
        return True
    try:
        value = option.value.parse(text)
    except ValueError:
        value = None
    if value is None:
        expected = phrase(
            f"cli.expected_{option.value.expected}",
            names=tuple(option.value.shown.split("|")),
            least=str(_SMALLEST_SIZE),
            most=str(_LARGEST_SIZE),
        )
        raise usage_error("bad_value", option=flag, expected=expected, text=quoted(text))
    return value


def _check_strategy(strategy: str, cover: CoverKind) -> None:
    from explorer.dlx.strategies import strategies_for

    if strategy not in (fitting := strategies_for(cover)):
        raise usage_error("wrong_cover", strategy=strategy, cover=cover, names=tuple(fitting))


def _check_render(args: Namespace) -> None:
    output = (args.output or "").lower()
    if not output.endswith((".png", ".svg", ".pdf", ".gif")):
        raise usage_error("no_output")
    if args.to is not None and not output.endswith(".gif"):
        raise usage_error("to_needs_gif")
    if isinstance(args.at, int) and isinstance(args.to, int) and args.to < args.at:
        raise usage_error("to_before_at")
