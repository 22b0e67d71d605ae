"""The choices that outlast a run."""

import tomllib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from math import inf
from pathlib import Path
from typing import TypeVar

import tomli_w

from explorer.dlx.textbook import DIALECTS, Dialect
from explorer.storage.files import home
from explorer.words import LANGUAGES, printable, system_language

Number = TypeVar("Number", int, float)

FORMAT = 1
MOST_RECENT = 5
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, inf)  # steps a second
FASTEST_ANIMATED = 15
TEXT_SIZES = (0.9, 1.0, 1.15, 1.3, 1.5)
DENSITIES = (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9)

_ALLOWED: dict[str, tuple[object, ...]] = {
    "language": LANGUAGES,
    "theme": ("light", "dark"),
    "text_size": TEXT_SIZES,
    "reduced_motion": (False, True),
    "code": DIALECTS,
    "speed": SPEEDS,
    "density": DENSITIES,
}


def neighbour(choices: Sequence[Number], now: Number, direction: int) -> Number:
    """The next choice up or down; at the end of the list, the same one."""
    if direction > 0:
        return min((choice for choice in choices if choice > now), default=now)
    return max((choice for choice in choices if choice < now), default=now)


@dataclass
class Settings:
    language: str = field(default_factory=system_language)
    theme: str = "light"
    text_size: float = 1.0
    reduced_motion: bool = False
    speed: float = 4
    density: float = 0.1
    lesson: str = ""  # the source of the one that was open
    slide: int = 1
    code: Dialect = "words"
    recent: tuple[str, ...] = ()  # the full paths of lessons, the latest first
    homework: str = ""  # the path of the one that was open

    def remember_lesson(self, source: str) -> None:
        if printable(source) == source:  # or else TOML may have no way to write it
            self.recent = tuple(dict.fromkeys((source, *self.recent)))[:MOST_RECENT]

    @staticmethod
    def path() -> Path:
        return home() / "settings.toml"

    @classmethod
    def read(cls) -> "Settings | None":
        """The saved settings, or None if the file is there but cannot be used."""
        try:
            saved = tomllib.loads(cls.path().read_text("utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return cls()
        except (OSError, ValueError, RecursionError):
            return None
        if saved.get("format") != FORMAT:
            return None
        settings = cls(**{k: v for k, v in saved.items() if v in _ALLOWED.get(k, ())})
        if isinstance(saved.get("lesson"), str) and isinstance(saved.get("slide"), int):
            settings.lesson, settings.slide = saved["lesson"], saved["slide"]
        if isinstance(recent := saved.get("recent"), list):
            settings.recent = tuple(path for path in recent if isinstance(path, str))[:MOST_RECENT]
        if isinstance(saved.get("homework"), str):
            settings.homework = saved["homework"]
        return settings

    @classmethod
    def load(cls) -> "Settings":
        return cls.read() or cls()

    def text(self) -> str:
        return tomli_w.dumps({"format": FORMAT} | asdict(self))
