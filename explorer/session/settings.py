"""The settings are the user's choices, which are kept from one run to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from math import inf
from pathlib import Path
from typing import TypeVar

from explorer.dlx.textbook import DIALECTS, Dialect
from explorer.errors import InputError
from explorer.storage.files import DiskStore
from explorer.storage.store import Store
from explorer.storage.toml import parse_toml
from explorer.words import LANGUAGES, Phrase, phrase, printable, system_language

Number = TypeVar("Number", int, float)

FORMAT = 1
MOST_RECENT = 5
SPEEDS = (0.5, 1, 2, 4, 8, 15, 30, 60, 250, 1000, 10_000, inf)  # These are steps a second.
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
    "auto_speed": (False, True),
    "density": DENSITIES,
}


def neighbour(choices: Sequence[Number], now: Number, direction: int) -> Number:
    """Return the next choice up or down or, at the end of the list, the same one."""
    if direction > 0:
        return min((choice for choice in choices if choice > now), default=now)
    return max((choice for choice in choices if choice < now), default=now)


def speed_name(speed: float) -> Phrase:
    return (
        phrase("window.top_speed") if speed == inf else phrase("window.speed", speed=f"{speed:,g}")
    )


def settings_path(store: Store) -> Path:
    return store.home / "settings.toml"


@dataclass
class Settings:
    language: str = field(default_factory=system_language)
    theme: str = "light"
    text_size: float = 1.0
    reduced_motion: bool = False
    speed: float = 4
    density: float = 0.1
    lesson: str = ""  # This is the source of the lesson that was open.
    slide: int = 1
    code: Dialect = "words"
    recent: tuple[str, ...] = ()  # These are full paths of lessons, the latest first.
    homework: str = ""  # This is the path of the homework that was open.
    large_scene: str = ""  # A scene too large for the autosave is in this file of Kept work.
    auto_speed: bool = True  # Playing a search is a tour, and anything else goes at `speed`.
    site: str = ""  # Shared links start with this address.

    def choose_speed(self, speed: float | None) -> None:
        """Take a speed of the user's own or, with None, go back to Auto."""
        self.auto_speed, self.speed = speed is None, speed or Settings.speed

    def remember_lesson(self, source: str) -> None:
        if printable(source) == source:  # TOML may be unable to hold any other name.
            self.recent = tuple(dict.fromkeys((source, *self.recent)))[:MOST_RECENT]

    @classmethod
    def parse(cls, data: bytes) -> "Settings | None":
        """Return the settings in a file, or None if it is no file of settings that we know."""
        try:
            saved = parse_toml(data.decode("utf-8-sig"), "")
        except (InputError, UnicodeError):
            return None
        if saved.get("format") != FORMAT:
            return None
        settings = cls(**{k: v for k, v in saved.items() if v in _ALLOWED.get(k, ())})
        if "auto_speed" not in saved:  # Version 1 wrote its usual speed even if nobody chose it.
            settings.auto_speed = settings.speed == cls.speed
        for key in "lesson", "slide", "homework", "large_scene", "site":
            if type(saved.get(key)) is type(getattr(settings, key)):
                setattr(settings, key, saved[key])
        if isinstance(recent := saved.get("recent"), list):
            settings.recent = tuple(path for path in recent if isinstance(path, str))[:MOST_RECENT]
        return settings

    @classmethod
    def load(cls) -> "Settings":
        """Return the settings on the disk, or the usual ones if there are none to be had."""
        store = DiskStore()
        with suppress(InputError):
            return cls.parse(store.read(settings_path(store)) or b"") or cls()
        return cls()

    def text(self) -> str:
        import tomlkit  # Most commands only read the settings.

        return tomlkit.dumps({"format": FORMAT} | asdict(self))
