"""The panels. Each is a module or a package with a `draw` function and a `WIDTH`.

`WIDTH` is the panel's share of the room when it stands beside others.
"""

from functools import cache
from importlib import import_module
from typing import Protocol, cast

from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Layer, Rect
from explorer.views.text.style import Style


class PanelView(Protocol):
    WIDTH: int

    def draw(self, frame: Frame, rect: Rect, style: Style) -> Layer: ...


@cache
def view_of(panel: Panel) -> PanelView:
    return cast(PanelView, import_module(f"{__name__}.{panel}"))
