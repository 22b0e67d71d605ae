"""The panels. Each is a module or a package with a `draw` function."""

from importlib import import_module

from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Layer, Rect
from explorer.views.text.style import Style


def draw_panel(panel: Panel, frame: Frame, rect: Rect, style: Style) -> Layer:
    layer: Layer = import_module(f"{__name__}.{panel}").draw(frame, rect, style)
    return layer
