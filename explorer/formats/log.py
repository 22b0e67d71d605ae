"""The log of a search, among whatever else a program printed.

move = "try" NUMBER [NUMBER] | "back" | "found"
"""

import os
import re
from array import array
from collections.abc import Callable
from dataclasses import dataclass, field

from explorer.errors import InputError
from explorer.formats.tokenizer import Line, blocks
from explorer.storage.text import load_text

# What a `try` calls its row: a number, or a cell.
Name = tuple[int, ...]

# Any other move is a `try`, written as the index of its name.
BACK, FOUND = -1, -2
_OTHER = -3

_MOVE = re.compile(r"back|found|try((?:\s+[+-]?\d{1,18}){1,2})")
_NEARLY_A_MOVE = re.compile(r"\W*(try|back|found)(?![a-z])", re.IGNORECASE)
# Windows PowerShell dresses the first line of standard error up as "a.exe : try 1 1".
_POWERSHELL = re.compile(r"^.{1,260} : (?=try |back|found)", re.MULTILINE)
_SAMPLE = 2**17  # characters that are enough to recognise a log
_MOST_REMEMBERED = 100_000  # distinct lines


@dataclass(eq=False)
class Log:
    moves: "array[int]" = field(default_factory=lambda: array("i"))
    lines: "array[int]" = field(default_factory=lambda: array("i"))  # where each move stands
    names: list[Name] = field(default_factory=list)
    length: int = 0  # in lines, without the blank ones at the end
    near_miss: Line | None = None  # the first line that only begins like a move
    open_ended: bool = False  # the last line has no newline, so there may have been more of it

    @property
    def passed_over(self) -> int:
        return self.length - len(self.moves)

    def spelling(self, index: int) -> str:
        """Return a move as a program prints it."""
        move = self.moves[index]
        return spelling(self.names[move]) if move >= 0 else "back" if move == BACK else "found"


def spelling(name: Name) -> str:
    return " ".join(["try", *map(str, name)])


def load_log(path: str | os.PathLike[str]) -> str:
    """Read a log's text. It may be empty, since a search can be over before it tries a row."""
    try:
        return load_text(path)
    except InputError as error:
        if error.cause.key == "input.empty":
            return ""
        raise


def is_log(text: str) -> bool:
    """Tell whether a text has a `try` near its start, or else nothing but moves."""
    start = read_log(text[:_SAMPLE])
    return bool(start.names or (start.moves and not start.passed_over))


def read_log(text: str, watch: Callable[[float], None] = lambda share: None) -> Log:
    text = _plain(text)
    body = text.rstrip()
    log = Log(open_ended="\n" not in text[len(body) :])
    indexes: dict[Name, int] = {}
    known: dict[str, int] = {}  # A million lines have only a few hundred spellings.
    done = 0  # characters
    for block in blocks(body):
        for number, line in enumerate(block.split("\n"), log.length + 1):
            move = known.get(line)
            if move is None:
                move = _move(line, indexes)
                if len(known) < _MOST_REMEMBERED:
                    known[line] = move
                if move == _OTHER and not log.near_miss and _NEARLY_A_MOVE.match(line):
                    log.near_miss = Line(number, line)
            if move != _OTHER:
                log.moves.append(move)
                log.lines.append(number)
        log.length += block.count("\n") + 1
        done += len(block) + 1
        watch(min(done / len(body), 1))
    log.names = [*indexes]
    return log


def _plain(text: str) -> str:
    """Tidy a text, which may have been pasted with its CRLF or copied from PowerShell."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return _POWERSHELL.sub("", text) if "NativeCommandError" in text else text


def _move(line: str, indexes: dict[Name, int]) -> int:
    if not (move := _MOVE.fullmatch(line.strip())):
        return _OTHER
    if move[1]:
        return indexes.setdefault(tuple(map(int, move[1].split())), len(indexes))
    return BACK if move[0] == "back" else FOUND
