"""Painting the thumbnails of the overview, a few milliseconds in each frame."""

from collections.abc import Iterator, Sequence

import pygame

from explorer import clock
from explorer.export.svg import palette
from explorer.session.overview import Overview
from explorer.session.preview import preview
from explorer.session.settings import Settings
from explorer.shapes import Layer, Shape
from explorer.views.front.slide_grid import THUMBNAIL
from explorer.views.screen import Canvas
from explorer.window import fonts
from explorer.window.painter import Painter

_SLICE, _MOST_KEPT = 0.008, 60
_SLIDE = Canvas((1280, 720), fonts.measurer)


class Thumbnails:
    """They go into the painter's `pictures`, where it finds them by the names of their layers."""

    def __init__(self, overview: Overview, settings: Settings, painter: Painter) -> None:
        self.overview, self.painter, self._settings = overview, painter, settings
        self._under_way: tuple[Layer, Iterator[None]] | None = None
        painter.pictures.clear()

    def fill(self, shapes: Sequence[Shape]) -> bool:
        """Say whether there was anything to do."""
        deadline, painter = clock.now() + _SLICE, self.painter
        empty = [
            layer
            for layer in shapes
            if type(layer) is Layer
            and layer.name.startswith(THUMBNAIL)
            and not painter.picture_for(layer)
        ]
        for layer in empty:
            if self._under_way is None or self._under_way[0] != layer:
                self._under_way = layer, self._paint(layer)
            if any(clock.now() > deadline for _ in self._under_way[1]):
                break
            self._under_way = None
        return bool(empty)

    def _paint(self, place: Layer) -> Iterator[None]:
        """The slide's panels, painted at twice the size and then smoothed down."""
        index, settings = int(place.name.removeprefix(THUMBNAIL)), self._settings
        frame = yield from preview(self.overview.course, index, settings)
        yield
        panels = _SLIDE.plan(frame)[0].panels
        drawn = _SLIDE.draw(frame, 60).shapes
        layers = [shape for shape in drawn if type(shape) is Layer and shape.name in panels]
        first, *others = (pygame.FRect(rect) for rect in panels.values())
        whole, room = first.unionall(others), self.painter.pixels(place.rect)
        scale = 2 * min(room.w / whole.w, room.h / whole.h)
        painter = Painter(settings.theme, settings.language, scale)
        for layer in layers:
            yield from painter.prepare(layer)
        large = pygame.Surface((2 * room.w, 2 * room.h), 0, 32)
        large.fill(palette(settings.theme)["page"])
        shift = room.w / scale - whole.centerx, room.h / scale - whole.centery
        all_of_it = place.rect._replace(x=0, y=0, w=large.width / scale, h=large.height / scale)
        painter.paint(large, [Layer("slide", all_of_it, None, layers, shift)])
        pictures = self.painter.pictures
        pictures.pop(place.name, None)
        pictures[place.name] = pygame.transform.smoothscale(large, room.size)
        if len(pictures) > _MOST_KEPT:
            del pictures[next(iter(pictures))]
