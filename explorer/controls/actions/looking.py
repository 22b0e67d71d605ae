"""Panels, the camera and appearance."""

from explorer.controls.actions.table import Table
from explorer.controls.keys import DIRECTIONS
from explorer.dlx.links import ROOT
from explorer.session.session import Session
from explorer.session.settings import TEXT_SIZES, neighbour
from explorer.session.view_state import DETAIL_ZOOM, LEAST_ZOOM
from explorer.words import phrase

COMMANDS = Table()


@COMMANDS.add
def panel(session: Session, name: str) -> None:
    session.view.toggle_panel(name)


@COMMANDS.add
def maximise(session: Session, name: str) -> None:
    session.view.toggle_maximised(name)


@COMMANDS.add
def zoom(session: Session, direction: int) -> None:
    session.view.camera.zoom_by(1.3**direction)


@COMMANDS.add
def overview(session: Session) -> None:
    camera = session.view.camera
    camera.chosen_zoom = LEAST_ZOOM if (camera.zoom or 1) >= DETAIL_ZOOM else 0.9


@COMMANDS.add
def follow(session: Session) -> None:
    camera = session.view.camera
    camera.following = not camera.following
    if camera.following:
        camera.chosen_zoom = session.view.selected = None


@COMMANDS.add
def pan(session: Session, way: str) -> None:
    camera = session.view.camera
    reach = 3 / min(camera.zoom or 1, 1)
    camera.x += {"left": -reach, "right": reach}.get(way, 0)
    camera.y += {"up": -reach, "down": reach}.get(way, 0)
    camera.take_over()


@COMMANDS.add
def walk(session: Session, way: str) -> None:
    """Select the node that one of the selected node's pointers leads to."""
    view, links = session.view, session.activity.moment.links
    view.selected = (
        ROOT if view.selected is None else links.pointers(view.selected)[DIRECTIONS.index(way)]
    )
    view.camera.following = True


@COMMANDS.add
def page(session: Session, number: int) -> None:
    session.view.page = number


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
    view = session.view
    view.presenting, view.blank, view.cursor, view.focus = not view.presenting, False, None, None


@COMMANDS.add
def blank(session: Session) -> None:
    session.view.blank = not session.view.blank
    session.player.pause(session.activity)


@COMMANDS.add
def escape(session: Session) -> None:
    """Leave the innermost thing. It never quits."""
    view, session.notice = session.view, None
    if session.dialog:
        session.close_dialog()
    elif view.cursor is not None or view.focus or view.selected is not None:
        view.cursor = view.focus = view.selected = None
    elif session.player.playing or session.activity.busy:
        session.player.pause(session.activity)
    elif view.maximised:
        view.maximised = None
    else:
        view.presenting = False
