"""What the mouse and the keyboard both do."""

from collections.abc import Hashable

from explorer.controls.actions import run
from explorer.session.activities.activity import Command
from explorer.session.dialogs import Menu, Message
from explorer.session.session import Session
from explorer.shapes import Spot


def activate(session: Session, command: Command) -> None:
    """Press a button. Choosing from a menu or a message also closes it."""
    if isinstance(session.dialog, Menu | Message):
        session.close_dialog()
    run(session, command)


def press_cell(session: Session, spot: Spot) -> Hashable | None:
    """Press a cell of the board, and return it if that began an edit."""
    if session.activity.pick(spot) or spot.cell is None:
        return None
    if session.puzzle.typed(spot.cell, "") is not None:  # a cell to type in takes the keyboard
        session.view.cursor = spot.cell
    run(session, ("press", spot.cell))
    return spot.cell
