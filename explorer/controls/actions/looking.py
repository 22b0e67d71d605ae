"""Panels and appearance."""

from explorer.controls.actions.dispatch import carry_out
from explorer.controls.memory_scrolling import ScrollMemory
from explorer.session import commands
from explorer.session.activities.watch import Watch
from explorer.session.session import Session
from explorer.session.settings import TEXT_SIZES, neighbour
from explorer.words import phrase


@carry_out.register
def toggle_panel(command: commands.TogglePanel, session: Session) -> None:
    session.view.toggle_panel(command.panel)
    frame = session.frame()
    if command.panel in frame.chosen_panels and command.panel not in frame.panels:
        session.tell(phrase("room.no_such_panel"))


@carry_out.register
def maximise(command: commands.Maximise, session: Session) -> None:
    session.view.toggle_maximised(command.panel)


@carry_out.register
def look_at_tree(command: commands.LookAtTree, session: Session) -> None:
    session.view.tree_camera = command.camera


@carry_out.register
def turn_page(command: commands.TurnPage, session: Session) -> None:
    session.view.page = command.number


@carry_out.register
def scroll_text(command: commands.ScrollText, session: Session) -> None:
    session.view.text_scroll = max(0, command.first)


@carry_out.register
def scroll_memory(command: ScrollMemory, session: Session) -> None:
    memory = session.view.memory
    top = command.first if memory.top is None else min(memory.top, command.last)
    memory.top = min(max(top + command.by, 0), command.last)


@carry_out.register
def toggle_theme(_: commands.ToggleTheme, session: Session) -> None:
    session.settings.theme = "dark" if session.settings.theme == "light" else "light"


@carry_out.register
def toggle_language(_: commands.ToggleLanguage, session: Session) -> None:
    session.settings.language = "zh" if session.settings.language == "en" else "en"


@carry_out.register
def toggle_motion(_: commands.ToggleMotion, session: Session) -> None:
    session.settings.reduced_motion = not session.settings.reduced_motion


@carry_out.register
def toggle_numbers(_: commands.ToggleNumbers, session: Session) -> None:
    session.document.numbered = not session.document.numbered


@carry_out.register
def change_text_size(command: commands.ChangeTextSize, session: Session) -> None:
    settings = session.settings
    settings.text_size = neighbour(TEXT_SIZES, settings.text_size, command.direction)
    session.tell(phrase("window.text_size", percent=round(100 * settings.text_size)))


@carry_out.register
def present(_: commands.Present, session: Session) -> None:
    view = session.view
    view.presenting, view.blank, view.cursor, view.focus = not view.presenting, False, None, None
    view.presenter = view.presenter._replace(editing=False)


@carry_out.register
def blank(_: commands.Blank, session: Session) -> None:
    session.view.blank = not session.view.blank
    session.pause()


@carry_out.register
def escape(_: commands.Escape, session: Session) -> None:
    view, session.notice = session.view, None
    if session.dialog:
        session.close_dialog()
    elif view.cursor is not None or view.focus or view.selected is not None:
        view.cursor = view.focus = view.selected = None
    elif view.editing_on_slide:
        view.presenter = view.presenter._replace(editing=False)
    elif session.player.playing or session.activity.busy:
        session.pause()
    elif session.activity.fleeting and not session.on_slide:
        session.resume()
    elif view.maximised:
        view.maximised = None
    elif session.activity.is_detour and not session.on_slide:
        session.begin(Watch)
    else:
        view.presenting = False
