"""What the loop asks of a front end.

The rest of a host is the `Store` and the `Runner` that its session is made with.
"""

from typing import Protocol

from explorer.app.display import Display
from explorer.export.graphics import Graphics


class Host(Protocol):
    graphics: Graphics

    def screen(self) -> tuple[tuple[int, int], float]:
        """Return the screen's size in its own units, and how many pixels each unit has."""

    def show(self, display: Display) -> None:
        """Put the display's shapes on the screen."""

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""

    def paste(self) -> str | None:
        """Return the clipboard's text, which is empty if it holds none or cannot be reached.

        A host that has to ask for it returns None, and later runs `Pasted` itself.
        """
