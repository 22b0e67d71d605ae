"""These actions show, hide and scroll the panels, and start presenting."""

from explorer.controls.actions.dispatch import exploring
from explorer.controls.memory_scrolling import ScrollMemory
from explorer.dlx.textbook.listing import source
from explorer.lessons.panels import PANELS, Panel
from explorer.replay.calls import program_of
from explorer.session import commands
from explorer.session.dialogs import Blackout
from explorer.session.explore.commands import looking
from explorer.session.explore.view_state import toggled
from explorer.session.session import Session
from explorer.words import phrase


@exploring
def toggle_panel(command: looking.TogglePanel, session: Session) -> None:
    view = session.workspace.view
    view.panels, view.maximised = toggled(view.panels, command.panel), None
    view.foremost = command.panel
    tell_if_hidden(command.panel, session)


@exploring
def bring_forward(command: looking.BringForward, session: Session) -> None:
    view = session.workspace.view
    if command.panel in PANELS and command.panel not in view.panels:
        view.panels = toggled(view.panels, command.panel)
    view.foremost, view.maximised = command.panel, view.maximised and command.panel


def tell_if_hidden(panel: Panel, session: Session) -> None:
    if panel in session.chosen_panels() and panel not in session.shown_panels():
        session.tell(phrase("room.no_such_panel"))


@exploring
def maximise(command: looking.Maximise, session: Session) -> None:
    view = session.workspace.view
    view.maximised = None if view.maximised == command.panel else command.panel


@exploring
def look_at_tree(command: looking.LookAtTree, session: Session) -> None:
    session.workspace.view.tree_camera = command.camera


@exploring
def turn_page(command: looking.TurnPage, session: Session) -> None:
    session.workspace.view.page = command.number


@exploring
def scroll_text(command: looking.ScrollText, session: Session) -> None:
    session.workspace.view.text_scroll = max(0, command.first)


@exploring
def scroll_memory(command: ScrollMemory, session: Session) -> None:
    memory = session.workspace.view.memory
    top = command.first if memory.top is None else min(memory.top, command.last)
    memory.top = min(max(top + command.by, 0), command.last)


@exploring
def set_dialect(command: looking.SetDialect, session: Session) -> None:
    session.settings.code = command.dialect
    session.workspace.view.dialect = session.workspace.view.code_scrolled_at = None


@exploring
def scroll_code(command: looking.ScrollCode, session: Session) -> None:
    session.workspace.view.code_scroll = command.first
    session.workspace.view.code_scrolled_at = session.activity.moment


@exploring
def copy_program(_: looking.CopyProgram, session: Session) -> None:
    dialect = session.workspace.view.dialect or session.settings.code
    language = "python" if dialect == "words" else dialect
    session.requests.append(commands.CopyText(source(program_of(session.document.setup), language)))


@exploring
def toggle_motion(_: looking.ToggleMotion, session: Session) -> None:
    session.settings.reduced_motion = not session.settings.reduced_motion


@exploring
def toggle_numbers(_: looking.ToggleNumbers, session: Session) -> None:
    session.document.numbered = not session.document.numbered


@exploring
def present(_: looking.Present, session: Session) -> None:
    session.present(not session.presenter)


@exploring
def blank(_: looking.Blank, session: Session) -> None:
    session.dialog = Blackout()
    session.workspace.pause()
