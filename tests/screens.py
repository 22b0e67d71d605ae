"""A screen with a mouse and a keyboard, and no pygame: text is measured by a rule of thumb."""

from explorer.controls.keyboard import Keyboard
from explorer.controls.mouse import Mouse
from explorer.controls.screen import Screen
from explorer.controls.spots import spots
from explorer.shapes import Layer, Text
from explorer.views.screen import Canvas
from explorer.words import spell


def rough_width(text, size, font):
    return sum(size if character >= "\u2e80" else size * 0.52 for character in text)


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Layer) else [shape]


def settle(session):
    """Finish all work and motion."""
    turns = 0
    while session.work(float("inf")):
        if (turns := turns + 1) > 1000 and hasattr(session.runner, "catch_up"):
            session.runner.catch_up()  # The activity is waiting for a job that was left undone.
    session.workspace.end_motion()


class User:
    """Someone at a window. After each thing they do, all work is finished and drawn."""

    def __init__(self, session, size=(1440, 900)):
        self.session, self.canvas = session, Canvas(size, lambda scale: rough_width)
        self.screen = Screen(session, self.canvas.draw)
        self.mouse, self.keyboard = Mouse(self.screen), Keyboard(self.screen)
        self.wait()

    def wait(self):
        settle(self.session)
        self.screen.refresh(60)
        if self.mouse.hover():
            self.screen.refresh(60)
        return self

    def keys(self, *keys):
        for key in keys:
            self.keyboard.press(key)
            self.wait()
        return self

    def spot(self, **wanted):
        """The topmost with these fields, such as command=Play() or cell=(0, 0)."""
        found = spots(self.screen.shapes)
        return [s for s in found if all(getattr(s, k) == v for k, v in wanted.items())][-1]

    def position(self, **wanted):
        return tuple(v * self.screen.picture.zoom for v in self.spot(**wanted).rect.centre)

    def point_at(self, **wanted):
        self.mouse.move(self.position(**wanted))
        return self.wait()

    def click(self, **wanted):
        self.mouse.press(self.position(**wanted))
        self.mouse.release()
        return self.wait()

    def layer(self, name):
        [layer] = (s for s in self.screen.shapes if isinstance(s, Layer) and s.name == name)
        return layer

    def texts(self, layer=None):
        """What can be read, on the whole screen or in one layer of it."""
        shapes = flat(self.layer(layer).shapes if layer else self.screen.shapes)
        language = self.session.settings.language
        return [spell(shape.words, language) for shape in shapes if isinstance(shape, Text)]
