"""The tables of a TOML file, read key by key. A mistake is reported with its line."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import Any, NoReturn, TypeVar

from explorer.errors import InputError
from explorer.lessons.slides import Prose
from explorer.storage.toml import parse_toml
from explorer.words import LANGUAGES, phrase

T = TypeVar("T", bound=str)
Item = TypeVar("Item")

_SLIDE_HEADING = re.compile(r"\s*\[\[\s*slide\s*\]\]")


class Section:
    """A table of the file, which knows on which lines it stands."""

    def __init__(
        self, values: dict[str, Any], file: str, lines: list[str], start: int, end: int
    ) -> None:
        self.values, self.file, self.lines, self.start, self.end = values, file, lines, start, end

    def line_of(self, key: str) -> int:
        """Find the key's line, counted from 1. A key that is missing gets the table's own line."""
        pattern = re.compile(rf"\s*(\[slide\.|\[+)?{re.escape(key)}\s*[=.\]]")
        found = (n for n in range(self.start, self.end) if pattern.match(self.lines[n]))
        return next(found, self.start) + 1

    def fail(self, key: str, cause: str, /, **values: object) -> NoReturn:
        """Raise the error that the translations call `cause`, at the line of the key."""
        raise InputError(phrase(cause, key=key, **values), self.file, self.line_of(key))

    def allow(self, keys: Sequence[str]) -> None:
        """Refuse any key but these, and suggest the nearest one."""
        for key in self.values:
            if key not in keys:
                near = get_close_matches(key, keys, n=1)
                self.fail(key, "files.unknown_key", choices=tuple(near or keys))

    def string(self, key: str) -> str | None:
        value = self.values.get(key)
        if value is not None and not isinstance(value, str):
            self.fail(key, "files.not_text")
        return value

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            self.fail(key, "files.not_a_flag")
        return value

    def choice(self, key: str, choices: Sequence[T]) -> T | None:
        value = self.string(key)
        if value is None:
            return None
        if value not in choices:
            self.fail(key, "files.not_a_choice", value=value, choices=tuple(choices))
        return choices[choices.index(value)]

    def prose(self, key: str) -> Prose:
        value = self.values.get(key, "")
        texts = value if isinstance(value, dict) else {"en": value}
        if not all(k in LANGUAGES and isinstance(v, str) for k, v in texts.items()):
            self.fail(key, "files.not_prose")
        return Prose(**texts)

    def items(self, key: str, choices: Sequence[Item], what: object) -> tuple[Item, ...]:
        """Read a list of choices, without repeats. An error describes the choices as `what`."""
        value = self.values.get(key, [])
        if not isinstance(value, list) or any(
            type(item) not in (int, str) or item not in choices for item in value
        ):
            self.fail(key, "files.not_a_list", choices=what)
        return tuple(choices[choices.index(item)] for item in dict.fromkeys(value))

    def slides(self) -> list["Section"]:
        """Return the [[slide]] tables of the file."""
        tables = self.values.get("slide")
        if not (isinstance(tables, list) and tables and all(isinstance(t, dict) for t in tables)):
            self.fail("slide", "files.no_slides")
        starts = _headings(self.lines)
        if len(starts) != len(tables):  # Without plain headings, errors point to the top.
            starts = [0] * len(tables)
        places = zip(tables, starts, [*starts[1:], len(self.lines)], strict=True)
        return [Section(table, self.file, self.lines, start, end) for table, start, end in places]


def top_section(text: str, file: str) -> Section:
    """Parse a TOML text, and return its outermost table."""
    values = parse_toml(text, file)
    lines = text.split("\n")
    return Section(values, file, lines, 0, min(_headings(lines), default=len(lines)))


def _headings(lines: list[str]) -> list[int]:
    return [number for number, line in enumerate(lines) if _SLIDE_HEADING.match(line)]
