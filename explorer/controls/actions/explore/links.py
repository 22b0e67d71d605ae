"""These actions move the camera over the links, and select a node."""

from explorer.controls.actions.dispatch import exploring
from explorer.dlx.links import ROOT
from explorer.replay.substeps import AddNode
from explorer.session.explore.camera import CLOSE_ZOOM, DETAIL_ZOOM, LEAST_ZOOM
from explorer.session.explore.commands import looking
from explorer.session.explore.commands.looking import WAYS
from explorer.session.session import Session


@exploring
def zoom(command: looking.Zoom, session: Session) -> None:
    session.workspace.view.camera = session.workspace.view.camera.zoomed(1.3**command.direction)


@exploring
def toggle_overview(_: looking.ToggleOverview, session: Session) -> None:
    camera = session.workspace.view.camera
    zoom: float | None = CLOSE_ZOOM
    if (camera.zoom or 1) >= DETAIL_ZOOM:
        zoom = LEAST_ZOOM
    elif camera.chosen_zoom and camera.following:  # Return to the automatic zoom.
        zoom = None
    session.workspace.view.camera = camera._replace(chosen_zoom=zoom)


@exploring
def follow(_: looking.Follow, session: Session) -> None:
    view = session.workspace.view
    if view.camera.following:
        view.camera = view.camera._replace(following=False)
    else:
        view.camera, view.selected = view.camera._replace(following=True, chosen_zoom=None), None


@exploring
def pan(command: looking.Pan, session: Session) -> None:
    camera = session.workspace.view.camera
    reach = 3 / min(camera.zoom or 1, 1)
    across, down = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}[command.way]
    session.workspace.view.camera = camera.moved(across * reach, down * reach)


@exploring
def move_camera(command: looking.MoveCamera, session: Session) -> None:
    camera = session.workspace.view.camera
    zoomed = camera if command.zoom is None else camera.zoomed(command.zoom)
    session.workspace.view.camera = zoomed.moved(command.columns, command.rows)


@exploring
def walk(command: looking.Walk, session: Session) -> None:
    view, links = session.workspace.view, session.activity.moment.links
    event = session.activity.moment.event
    if view.selected is None or (isinstance(event, AddNode) and view.selected > event.node):
        view.selected = ROOT
    else:
        view.selected = links.pointers(view.selected)[WAYS.index(command.way)]
    view.camera = view.camera._replace(following=True)


@exploring
def toggle_folding(_: looking.ToggleFolding, session: Session) -> None:
    camera = session.workspace.view.camera
    folded = not camera.may_fold
    session.workspace.view.camera = camera._replace(folded=folded, following=True, chosen_zoom=None)
