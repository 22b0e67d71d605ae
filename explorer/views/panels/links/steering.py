"""The camera, as the screen asks for it."""

from explorer.session.camera import Camera
from explorer.session.frame import Frame
from explorer.shapes import Rect
from explorer.views.panels.links.camera import next_camera
from explorer.views.text.medium import DESK, PROJECTOR


def steered(frame: Frame, area: Rect, seconds: float) -> Camera:
    return next_camera(frame, area, PROJECTOR if frame.presenting else DESK, seconds)
