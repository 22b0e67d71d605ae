"""Where the shipped fonts, icons, examples, lessons and translations are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_IN_WHEEL = _PACKAGE / "_assets"

ASSETS = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "assets"
