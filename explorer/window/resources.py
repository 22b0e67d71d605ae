"""This lets pygame find its own files in a Chinese folder when the locale is not UTF-8."""

from collections.abc import Callable
from io import BytesIO
from typing import BinaryIO

from pygame import pkgdata

_opened: Callable[[str, str], BinaryIO] = pkgdata.getResource


def serve_from_memory() -> None:
    """Give pygame its files as bytes, since it would reopen a real file by a wrong name."""

    def read(identifier: str, pkgname: str = pkgdata.__name__) -> BytesIO:
        with _opened(identifier, pkgname) as file:
            return BytesIO(file.read())

    pkgdata.getResource = read
