"""Panels, the camera and appearance."""

from explorer.dlx.links import ROOT
from explorer.state.commands.table import Table
from explorer.state.desk import DETAIL_ZOOM, LEAST_ZOOM
from explorer.state.keys import DIRECTIONS
from explorer.state.session import Session
from explorer.state.settings import TEXT_SIZES, neighbour
from explorer.words import phrase

COMMANDS = Table()


@COMMANDS.add
def panel(session: Session, name: str) -> None:
    session.desk.toggle_panel(name)


@COMMANDS.add
def maximise(session: Session, name: str) -> None:
    session.desk.toggle_maximised(name)


@COMMANDS.add
def zoom(session: Session, direction: int) -> None:
    session.desk.camera.zoom_by(1.3**direction)


@COMMANDS.add
def overview(session: Session) -> None:
    camera = session.desk.camera
    camera.chosen_zoom = LEAST_ZOOM if (camera.zoom or 1) >= DETAIL_ZOOM else 0.9


@COMMANDS.add
def follow(session: Session) -> None:
    camera = session.desk.camera
    camera.following = not camera.following
    if camera.following:
        camera.chosen_zoom = session.desk.selected = None


@COMMANDS.add
def pan(session: Session, way: str) -> None:
    camera = session.desk.camera
    reach = 3 / min(camera.zoom or 1, 1)
    camera.x += {"left": -reach, "right": reach}.get(way, 0)
    camera.y += {"up": -reach, "down": reach}.get(way, 0)
    camera.take_over()


@COMMANDS.add
def walk(session: Session, way: str) -> None:
    """Select the node that one of the selected node's pointers leads to."""
    desk, links = session.desk, session.activity.moment.links
    desk.selected = (
        ROOT if desk.selected is None else links.pointers(desk.selected)[DIRECTIONS.index(way)]
    )
    desk.camera.following = True


@COMMANDS.add
def page(session: Session, number: int) -> None:
    session.desk.page = number


@COMMANDS.add
def theme(session: Session) -> None:
    session.settings.theme = "dark" if session.settings.theme == "light" else "light"


@COMMANDS.add
def language(session: Session) -> None:
    session.settings.language = "zh" if session.settings.language == "en" else "en"


@COMMANDS.add
def motion(session: Session) -> None:
    session.settings.reduced_motion = not session.settings.reduced_motion


@COMMANDS.add
def text_size(session: Session, direction: int) -> None:
    settings = session.settings
    settings.text_size = neighbour(TEXT_SIZES, settings.text_size, direction)
    session.tell(phrase("window.text_size", percent=round(100 * settings.text_size)))


@COMMANDS.add
def present(session: Session) -> None:
    desk = session.desk
    desk.presenting, desk.blank, desk.cursor, desk.focus = not desk.presenting, False, None, None


@COMMANDS.add
def blank(session: Session) -> None:
    session.desk.blank = not session.desk.blank
    session.player.pause(session.activity)


@COMMANDS.add
def escape(session: Session) -> None:
    """Leave the innermost thing. It never quits."""
    desk, session.notice = session.desk, None
    if session.dialog:
        session.close_dialog()
    elif desk.cursor is not None or desk.focus or desk.selected is not None:
        desk.cursor = desk.focus = desk.selected = None
    elif session.player.playing or session.activity.busy:
        session.player.pause(session.activity)
    elif desk.maximised:
        desk.maximised = None
    else:
        desk.presenting = False
