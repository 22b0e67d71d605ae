"""Every option, every command, and which options each command takes."""

from typing import NamedTuple

from explorer.cli.values import (
    ENCODING,
    SECONDS,
    SEED,
    SIZE,
    STEP,
    STRATEGY,
    Value,
    name,
    number,
    one_of,
)
from explorer.dlx.orders import ORDERS
from explorer.dlx.rules import COVERS
from explorer.errors import InputError
from explorer.lessons.panels import Panel
from explorer.puzzles import PUZZLES
from explorer.words import LANGUAGES, phrase

# What follows each option; None is for a switch. An option that is not given is None in `args`.
OPTIONS: dict[str, Value | None] = {
    "--all": None,
    "--answers": None,
    "--at": STEP,
    "--case": number("K", 1),
    "--cases": number("N", 1),
    "--code": one_of("words", "python", "c++"),
    "--column": name("NAME|K"),
    "--count": None,
    "--cover": one_of(*COVERS),
    "--encoding": ENCODING,
    "--example": name("NAME"),
    "--force": None,
    "--grain": one_of("link", "cover", "node", "solution"),
    "--help": None,
    "--json": None,
    "--lang": one_of(*LANGUAGES),
    "--lesson": name("NAME"),
    "--limit": number("N", 0),
    "--log": name("LOG"),
    "--numbers": None,
    "--order": one_of(*ORDERS),
    "--output": name("OUT"),
    "--panel": one_of(*Panel),
    "--present": None,
    "--proof": None,
    "--puzzle": one_of(*PUZZLES),
    "--seed": SEED,
    "--show": None,
    "--shrink-limit": SECONDS,
    "--size": SIZE,
    "--slide": number("K", 1),
    "--strategy": STRATEGY,
    "--theme": one_of("light", "dark"),
    "--time-limit": SECONDS,
    "--to": STEP,
    "--version": None,
}
SHORT_FLAGS = {"--output": "-o", "--help": "-h"}
FOR_EVERY_COMMAND = "--lang", "--version", "--help"

# Pairs that cannot be given together.
CONFLICTS = (
    ("FILE", "--example"),
    ("FILE", "--lesson"),
    ("FILE", "--seed"),
    ("FILE", "--cases"),
    ("--example", "--lesson"),
    ("--example", "--seed"),
    ("--example", "--cases"),
    ("--count", "--all"),
    ("--count", "--show"),
    ("--all", "--proof"),
)


class Command(NamedTuple):
    run: str  # its module in cli/commands/, and the function there
    usage: str
    operands: dict[str, str | None]  # the name of each in `args`, with argparse's `nargs`
    options: str
    required: str | None = None  # an option that has to be given


_FILE: dict[str, str | None] = {"file": "?"}
_PROBLEM = "--puzzle --encoding --example --cover --case"
_SEARCH = "--strategy --order"
_VIEW = "--log --numbers --code --size --lesson --slide --theme --present"

WINDOW = "window"  # It runs when no command is named, and is never typed.
COMMANDS = {
    WINDOW: Command("window.open_window", "[FILE]", _FILE, f"{_PROBLEM} {_SEARCH} {_VIEW}"),
    "solve": Command(
        "solve.solve",
        "solve [FILE]",
        _FILE,
        f"{_PROBLEM} --count --all --show --proof --time-limit --json",
    ),
    "trace": Command(
        "listings.print_trace",
        "trace [FILE]",
        _FILE,
        f"{_PROBLEM} {_SEARCH} --grain --limit --json",
    ),
    "render": Command(
        "draw.draw",
        "render [FILE] -o OUT",
        _FILE,
        f"--output {_PROBLEM} {_SEARCH} --grain --at --to --panel --answers {_VIEW}",
        required="--output",
    ),
    "list": Command("listings.print_shipped", "list", {}, "--json"),
    "code": Command(
        "code.print_program", "code python|c++", {"dialect": None}, f"--cover {_SEARCH}"
    ),
    "generate": Command(
        "generate.print_cases", "generate", {}, "--puzzle --cover --seed --cases --count"
    ),
    "stress": Command(
        "stress.stress",
        "stress [FILE] -- PROGRAM [ARG...]",
        _FILE,
        f"{_PROBLEM} --seed --cases --count --time-limit --shrink-limit --json --output --force",
    ),
    "check": Command(
        "check.check_log",
        "check [FILE] --log LOG",
        _FILE,
        f"--log {_PROBLEM} --json",
        required="--log",
    ),
    "homework": Command(
        "homework.set_homework",
        "homework ROSTER -o DIR",
        {"roster": None},
        "--output --puzzle --cover --seed --column --encoding",
        required="--output",
    ),
    "grade": Command(
        "grade.print_grades",
        "grade DIR HANDED_IN...",
        {"folder": None, "handed_in": "+"},
        "--output --force",
    ),
}
TYPED_COMMANDS = tuple(command for command in COMMANDS if command != WINDOW)


def usage_error(key: str, /, **values: object) -> InputError:
    return InputError(phrase(f"cli.{key}", **values))


def is_lesson(file: str | None) -> bool:
    """Say whether a file's name is that of a lesson, a scene or a homework."""
    return file is not None and file.lower().endswith(".toml")
