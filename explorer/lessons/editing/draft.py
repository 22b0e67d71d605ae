"""A lesson's text, cut into its top and its slides. Each slide takes its comments with it."""

import tomllib
from dataclasses import dataclass, replace
from typing import Any

import tomli_w

from explorer.lessons.editing.statements import (
    Key,
    Statement,
    statements,
    with_subkey,
    with_value,
    without,
)
from explorer.lessons.slides import storable


@dataclass(frozen=True)
class Draft:
    top: str
    slides: tuple[str, ...]
    newline: str = "\n"
    ended: bool = True  # the last line has its newline

    @classmethod
    def of(cls, text: str) -> "Draft":
        """From the text of a lesson that the reader accepts."""
        newline = "\r\n" if 2 * text.count("\r\n") > text.count("\n") else "\n"
        ended = text.endswith("\n")
        top: list[Statement] = []
        slides: list[list[Statement]] = []
        last = top
        for statement in statements(_with_headings(text if ended else text + newline, newline)):
            if statement.is_heading and statement.table == ("slide",):
                slides.append(_take_introduction(last, is_first=not slides))
            last = slides[-1] if statement.table[:1] == ("slide",) else top
            last.append(statement)
        first, *others = ("".join(s.text for s in part) for part in (top, *slides))
        return cls(first, tuple(others), newline, ended)

    def text(self) -> str:
        text = self.top + "".join(self.slides)
        return text if self.ended else text.removesuffix(self.newline)

    def values(self, index: int | None) -> dict[str, Any]:
        """Of a slide, or with None, of the top."""
        if index is None:
            return tomllib.loads(self.top)
        return dict(tomllib.loads(self.slides[index])["slide"][0])

    def spliced(self, start: int, end: int, *slides: str) -> "Draft":
        return replace(self, slides=(*self.slides[:start], *slides, *self.slides[end:]))

    def with_new(self, index: int, slide: str) -> "Draft":
        return self.spliced(index, index, f"\n{slide}".replace("\n", self.newline))

    def with_key(self, index: int, key: str, value: object) -> "Draft":
        """None removes the key."""
        text, path = self.slides[index], ("slide", key)
        if value is None or isinstance(self.values(index).get(key), dict):
            text = without(text, path, self.newline)
        if value is not None:
            text = with_value(text, path, value, self.newline)
        return self.spliced(index, index + 1, text)

    def with_prose(self, index: int | None, key: str, language: str, words: str) -> "Draft":
        text = self.top if index is None else self.slides[index]
        path: Key = (key,) if index is None else ("slide", key)
        old = self.values(index).get(key)
        if isinstance(old, str) and language != "en":  # a plain string is English
            text = with_subkey(text, path, "en")
        if isinstance(old, dict) or language != "en":
            path += (language,)
        text = with_value(text, path, storable(words), self.newline)
        return replace(self, top=text) if index is None else self.spliced(index, index + 1, text)


def _take_introduction(before: list[Statement], is_first: bool) -> list[Statement]:
    """The comments above a heading, except those that close the slide before or head the file."""
    start = len(before)
    while start and before[start - 1].is_remark:
        start -= 1
    blanks = [n for n in range(start, len(before)) if before[n].text.isspace()]
    if blanks:
        start = blanks[-1 if is_first else 0]
    taken, before[start:] = before[start:], []
    return taken


def _with_headings(text: str, newline: str) -> str:
    """Slides that are written as `slide = [{...}]` get a heading each."""
    if not any(s.key and s.path == ("slide",) for s in statements(text)):
        return text
    tables = "".join(
        "\n[[slide]]\n" + "".join(_inline(key, value) for key, value in slide.items())
        for slide in tomllib.loads(text)["slide"]
    )
    return without(text, ("slide",), newline) + tables.replace("\n", newline)


def _inline(key: str, value: object) -> str:
    if isinstance(value, dict):
        return "".join(_inline(f"{key}.{name}", inner) for name, inner in value.items())
    return key + tomli_w.dumps({"_": value})[1:]
