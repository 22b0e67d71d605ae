"""Waiting for another program to let go of a file or of the clipboard."""

from collections.abc import Callable
from time import sleep
from typing import TypeVar

T = TypeVar("T")

_PAUSES = 0.01, 0.02, 0.05, 0.1, 0.15, 0.2  # seconds; few enough for the window to sit through


def patiently(attempt: Callable[[], T], busy: type[Exception]) -> T:
    """Try again while it raises `busy`. The last failure is passed on."""
    for pause in _PAUSES:
        try:
            return attempt()
        except busy:
            sleep(pause)
    return attempt()
