"""Looking at the links: the camera, and the selected node."""

from explorer.controls.actions.dispatch import carry_out
from explorer.dlx.links import ROOT
from explorer.replay.asides import AddNode
from explorer.session import commands
from explorer.session.camera import CLOSE_ZOOM, DETAIL_ZOOM, LEAST_ZOOM
from explorer.session.commands import WAYS
from explorer.session.session import Session


@carry_out.register
def zoom(command: commands.Zoom, session: Session) -> None:
    session.view.camera = session.view.camera.zoomed(1.3**command.direction)


@carry_out.register
def toggle_overview(_: commands.ToggleOverview, session: Session) -> None:
    camera = session.view.camera
    zoom: float | None = CLOSE_ZOOM
    if (camera.zoom or 1) >= DETAIL_ZOOM:
        zoom = LEAST_ZOOM
    elif camera.chosen_zoom and camera.following:  # back to the view that was left
        zoom = None
    session.view.camera = camera._replace(chosen_zoom=zoom)


@carry_out.register
def follow(_: commands.Follow, session: Session) -> None:
    view = session.view
    if view.camera.following:
        view.camera = view.camera._replace(following=False)
    else:
        view.camera, view.selected = view.camera._replace(following=True, chosen_zoom=None), None


@carry_out.register
def pan(command: commands.Pan, session: Session) -> None:
    camera = session.view.camera
    reach = 3 / min(camera.zoom or 1, 1)
    across, down = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[command.way]
    session.view.camera = camera.moved(across * reach, down * reach)


@carry_out.register
def move_camera(command: commands.MoveCamera, session: Session) -> None:
    camera = session.view.camera
    zoomed = camera if command.zoom is None else camera.zoomed(command.zoom)
    session.view.camera = zoomed.moved(command.columns, command.rows)


@carry_out.register
def walk(command: commands.Walk, session: Session) -> None:
    view, links = session.view, session.activity.moment.links
    event = session.activity.moment.event
    if view.selected is None or (isinstance(event, AddNode) and view.selected > event.node):
        view.selected = ROOT
    else:
        view.selected = links.pointers(view.selected)[WAYS.index(command.way)]
    view.camera = view.camera._replace(following=True)


@carry_out.register
def toggle_folding(_: commands.ToggleFolding, session: Session) -> None:
    camera = session.view.camera
    folded = not camera.may_fold
    session.view.camera = camera._replace(folded=folded, following=True, chosen_zoom=None)
