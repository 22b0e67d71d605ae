"""What the mouse and the keyboard both do."""

from collections.abc import Hashable

from explorer.shapes import Spot
from explorer.state.activities.activity import Command
from explorer.state.commands import run
from explorer.state.dialogs import Menu, Message
from explorer.state.session import Session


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
        session.desk.cursor = spot.cell
    run(session, ("press", spot.cell))
    return spot.cell
