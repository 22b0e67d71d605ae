"""From a scene or a lesson to a link, and from a link to the lesson that it opens."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeVar

from explorer.dlx.events import GRAINS, Grain
from explorer.dlx.orders import ORDERS
from explorer.dlx.strategies import STRATEGIES
from explorer.errors import InputError, quoted
from explorer.lessons.link import Link
from explorer.lessons.packing import pack, unpack
from explorer.lessons.slides import NO_PROSE, AfterSteps, Lesson, Slide
from explorer.lessons.writer import lesson_text
from explorer.puzzles.examples import example
from explorer.replay.counts import END
from explorer.replay.setup import Setup
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.storage.text import tidy
from explorer.words import phrase

Name = TypeVar("Name", bound=str)

_FILE = "link"  # Errors call a link's lesson this, and a copy of it is offered this name.


def link_to_scene(scene: Slide) -> Link:
    return Link(scene=pack(lesson_text([scene])))


def link_to_lesson(lesson: Lesson, index: int) -> Link:
    """Return a link to the whole of a lesson, at one slide. A shipped lesson goes by its name."""
    link = Link(slide=str(index + 1) if index else None)
    if lesson.source and not Path(lesson.source).is_absolute():
        return link._replace(lesson=lesson.source)
    title = NO_PROSE if lesson.is_scene else lesson.title
    return link._replace(scene=pack(lesson_text(lesson.slides, title)))


def slide_at(setup: Setup, step: int | Literal["end"] | None, grain: Grain | None) -> Slide:
    """Return a search at a step. As in `render`, a step's grain is `cover` unless one is given."""
    if step is None:
        return Slide(setup, grain=grain or "link")
    return Slide(setup, END if step == "end" else AfterSteps(step), grain=grain or "cover")


def linked_lesson(link: Link) -> tuple[Lesson, int]:
    """Return the lesson that a link opens, and the index of its slide. A scene has one slide."""
    if link.scene is not None:
        lesson = LESSON_READER.parse(tidy(unpack(link.scene), _FILE), _FILE)
    elif link.lesson is not None:
        lesson = SHIPPED_LESSONS.named(link.lesson)
    else:
        lesson = Lesson(_FILE, NO_PROSE, (_example_slide(link),))
    return lesson, lesson.index_of(1 if link.slide is None else _number("slide", link.slide))


def _example_slide(link: Link) -> Slide:
    strategy = _choice("strategy", link.strategy, [*STRATEGIES])
    order, grain = _choice("order", link.order, ORDERS), _choice("grain", link.grain, GRAINS)
    setup = Setup.usual(example(link.example or "").load(), None, strategy, order)
    if link.at is None:
        return slide_at(setup, None, grain)
    return slide_at(setup, "end" if link.at == "end" else _number("at", link.at), grain)


def _choice(key: str, value: str | None, choices: Sequence[Name]) -> Name | None:
    if value is None:
        return None
    if value not in choices:
        names = tuple(choices)
        raise InputError(phrase("share.not_a_choice", key=key, text=quoted(value), names=names))
    return choices[choices.index(value)]


def _number(key: str, value: str) -> int:
    if not re.fullmatch("[0-9]{1,30}", value):
        raise InputError(phrase("share.not_a_number", key=key, text=quoted(value)))
    return int(value)
