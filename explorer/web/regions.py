"""This module reads a picture as a screen reader needs it: named regions, with controls and text.

All of it comes from the shapes, so whatever can be clicked can also be found without a mouse.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from explorer.command import Command
from explorer.controls.keys import key_for, label
from explorer.controls.reach import in_front
from explorer.controls.screen import Picture
from explorer.lessons.panels import PANELS
from explorer.shapes import Box, Icon, Layer, Pane, Point, Rect, Shape, Spot, Text
from explorer.words import Phrase, Words, has, phrase, spell

DIALOG = "dialog"
_WITH_PROSE = DIALOG, "lesson", "tasks", "caption", "trace"  # The text of others labels a drawing.


class Control(NamedTuple):
    id: str  # It stays the same while the control moves or its words change.
    command: Command
    rect: Rect
    name: str
    tip: str
    current: bool  # Of several choices, this one is on.


class Region(NamedTuple):
    id: str
    name: str
    prose: str
    controls: list[Control]


def regions(picture: Picture, language: str) -> list[Region]:
    """List the regions of a picture. A dialog hides all that lies behind it."""
    shapes = in_front(picture.shapes, picture.bounds)
    if len(shapes) < len(picture.shapes):
        return [_region(DIALOG, shapes, picture.bounds, language)]
    layers = [shape for shape in shapes if type(shape) is Layer]
    loose = [shape for shape in shapes if type(shape) is not Layer]
    found = [_region(layer.name, [layer], picture.bounds, language) for layer in layers]
    found.append(_region("tools", loose, picture.bounds, language))
    return [region for region in found if region.controls or region.prose]


def panes(picture: Picture) -> list[Rect]:
    """List the areas that take the wheel and a pinch. Elsewhere the browser keeps them."""
    layers = _layers(Layer("", picture.bounds, None, in_front(picture.shapes, picture.bounds)))
    return [shape.rect for layer in layers for shape in layer.shapes if type(shape) is Pane]


def _region(id: str, shapes: Sequence[Shape], screen: Rect, language: str) -> Region:
    controls: list[Control] = []
    seen, prose = Counter[str](), list[Text]()
    for layer in _layers(Layer(id, screen, None, shapes)):
        buttons = [shape for shape in layer.shapes if type(shape) is Spot and shape.command]
        if not buttons and id not in _WITH_PROSE:
            continue
        texts = [shape for shape in layer.shapes if type(shape) is Text]
        checks = _checks(layer.shapes, in_dialog=id == DIALOG)
        for spot in buttons:
            assert spot.command
            on_it = [text for text in texts if spot.rect.holds((text.x, text.y))]
            texts = [text for text in texts if text not in on_it]
            rect = spot.rect.moved(*layer.origin).overlap(layer.rect)
            if not rect:
                continue
            tip = spell(spot.tip or "", language)
            said = (spell(text.words, language) for text in on_it)
            name = " ".join(words for words in said if words != key_for(spot.command))
            name = name or tip or spell(label(spot.command), language)
            kind = f"{id} {type(spot.command).__name__} {_kind_of(spot.tip or name)}"
            seen[kind] += 1
            current = any(map(spot.rect.holds, checks))
            tip = "" if tip == name else tip
            controls.append(Control(f"{kind} {seen[kind]}", spot.command, rect, name, tip, current))
        prose += texts if id in _WITH_PROSE and layer.name != "field" else []
    words = " ".join(spell(text.words, language) for text in prose)
    return Region(id, spell(_title(id), language), words, controls)


def _layers(layer: Layer) -> Iterator[Layer]:
    """Yield a layer and all those inside it, with their places measured on the screen."""
    yield layer
    for inner in layer.shapes:
        if type(inner) is Layer and (rect := inner.rect.moved(*layer.origin).overlap(layer.rect)):
            origin = inner.origin[0] + layer.origin[0], inner.origin[1] + layer.origin[1]
            yield from _layers(inner._replace(rect=rect, origin=origin))


def _checks(shapes: Iterable[Shape], in_dialog: bool) -> list[Point]:
    """Find the marks of what is on: a tick in a menu, and elsewhere a button's coloured face."""
    if in_dialog:
        return [s.rect.centre for s in shapes if type(s) is Icon and s.name == "check"]
    return [s.rect.centre for s in shapes if type(s) is Box and s[1:3] == ("focus_soft", "focus")]


def _kind_of(words: Words) -> str:
    return words.key if isinstance(words, Phrase) else words


def _title(id: str) -> Words:
    if id in PANELS:
        return phrase(f"window.panel.{id}")
    return phrase(f"web.region.{id}" if has(f"web.region.{id}") else "web.region.tools")
