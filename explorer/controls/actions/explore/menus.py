"""These actions open the menus, the help sheet and the overview of the slides."""

from explorer.controls.actions.dispatch import carry_out, exploring
from explorer.controls.menus import menu_choices
from explorer.session.dialogs import Help, Menu, Sizes
from explorer.session.explore.commands import menus
from explorer.session.explore.commands.teaching import TurnSlide
from explorer.session.overview import MarkSlide, OpenSlide, Overview, ShowSlides
from explorer.session.session import Session
from explorer.words import phrase


@exploring
def open_menu(command: menus.OpenMenu, session: Session) -> None:
    session.dialog = Menu(menu_choices(command.name, session), under=command)


@exploring
def open_sizes(command: menus.OpenSizes, session: Session) -> None:
    session.dialog = Sizes(command)


@exploring
def show_help(_: menus.ShowHelp, session: Session) -> None:
    session.dialog = Help()


@exploring
def show_slides(_: ShowSlides, session: Session) -> None:
    if session.course:
        session.workspace.pause()
        session.dialog = Overview(session.course, session.course.index)
    else:
        session.tell(phrase("room.no_lesson"))


@exploring
def mark_slide(command: MarkSlide, session: Session) -> None:
    if isinstance(session.dialog, Overview):
        session.dialog.move(command.by)


@exploring
def open_slide(command: OpenSlide, session: Session) -> None:
    """Go to a slide. The one that is on show stays as it is, with its ink and any change."""
    session.close_dialog()
    if session.course and command.index != session.course.index:
        carry_out(TurnSlide(command.index - session.course.index), session)
