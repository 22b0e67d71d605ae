"""Letting pygame find its own files in a Chinese folder under a locale that is not UTF-8."""

from collections.abc import Callable
from io import BytesIO
from typing import BinaryIO

from pygame import pkgdata

_opened: Callable[[str, str], BinaryIO] = pkgdata.getResource


def serve_from_memory() -> None:
    """Every new window loads pygame's icon. Given a file, it opens the name again, as UTF-8."""

    def read(identifier: str, pkgname: str = pkgdata.__name__) -> BytesIO:
        with _opened(identifier, pkgname) as file:
            return BytesIO(file.read())

    pkgdata.getResource = read
