"""A lesson's text, cut into its top and its slides. Each slide takes its comments with it.

An edit parses only its own slide, so typing is as quick in a long lesson as in a short one.
`tables` is imported late, because it loads tomlkit, which most commands never need.
"""

import tomllib
from dataclasses import dataclass, replace
from typing import Any

from explorer.storage.toml import parse_toml


@dataclass(frozen=True)
class Draft:
    top: str
    slides: tuple[str, ...]
    ended: bool = True  # The file's last line ends with a newline.

    @classmethod
    def of(cls, text: str) -> "Draft":
        """Cut up the text of a lesson that the reader accepts. Its lines end in a plain newline."""
        from explorer.lessons.editing import tables

        parse_toml(text, "")  # It quickly refuses the texts that would stall tomlkit.
        top, *slides = tables.cut(text.removesuffix("\n") + "\n")
        return cls(top, tuple(slides), text.endswith("\n"))

    def text(self) -> str:
        text = self.top + "".join(self.slides)
        return text if self.ended else text.removesuffix("\n")

    def values(self, index: int | None) -> dict[str, Any]:
        """Return the keys and values of a slide. Here and below, None means the lesson's top."""
        if index is None:
            return tomllib.loads(self.top)
        return dict(tomllib.loads(self.slides[index])["slide"][0])

    def spliced(self, start: int, end: int, *slides: str) -> "Draft":
        return replace(self, slides=(*self.slides[:start], *slides, *self.slides[end:]))

    def with_new(self, index: int, slide: str) -> "Draft":
        return self.spliced(index, index, f"\n{slide}")

    def with_key(self, index: int | None, key: str, value: object) -> "Draft":
        """Set a key, or remove it if the value is None."""
        from explorer.lessons.editing import tables

        return self._with_part(index, tables.with_key(self._part(index), key, value))

    def with_prose(self, index: int | None, key: str, language: str, words: str) -> "Draft":
        """Set a text in one language. English alone is written as a plain string."""
        from explorer.lessons.editing import tables

        if language == "en" and not isinstance(self.values(index).get(key), dict):
            return self.with_key(index, key, words)
        text = tables.with_translation(self._part(index), key, language, words)
        return self._with_part(index, text)

    def _part(self, index: int | None) -> str:
        return self.top if index is None else self.slides[index]

    def _with_part(self, index: int | None, text: str) -> "Draft":
        return replace(self, top=text) if index is None else self.spliced(index, index + 1, text)
