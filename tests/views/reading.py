"""Reading a user's screen back, by meaning and not by place."""

from explorer.controls.spots import spots
from tests.screens import flat


def drawn(user, kind, layer=None):
    """The shapes of one kind, on the whole screen or in one layer of it."""
    shapes = user.layer(layer).shapes if layer else user.screen.shapes
    return [shape for shape in flat(shapes) if isinstance(shape, kind)]


def offered(user, layer=None):
    """The commands of the buttons that are enabled."""
    shapes = [user.layer(layer)] if layer else user.screen.shapes
    return [spot.command for spot in spots(shapes) if spot.command]
