"""Writing scenes and lessons."""

from collections.abc import Iterable
from dataclasses import replace

from explorer.lessons.editing.draft import Draft
from explorer.lessons.keys import KEYS, slide_values
from explorer.lessons.reader import FORMAT, LessonReader
from explorer.lessons.slides import NO_PROSE, Prose, Slide
from explorer.lessons.toml_text import table_text

HEADER = f"format = {FORMAT}\n"


def lesson_text(slides: Iterable[Slide], title: Prose = NO_PROSE) -> str:
    top = HEADER + table_text({"title": KEYS["title"].write(title)} if title else {})
    return "\n".join([top, *map(slide_text, slides)])


def slide_text(slide: Slide) -> str:
    return "[[slide]]\n" + table_text(slide_values(slide))


def with_slide(text: str | None, slide: Slide, reader: LessonReader, file: str) -> tuple[str, int]:
    """Add a slide to the end of a lesson, or start one. Return the text and the slide's number."""
    if text is None:
        return lesson_text([slide]), 1
    count = len(reader.parse(text, file, rehearse=False).slides)
    draft = replace(Draft.of(text), ended=True)
    return draft.with_new(count, slide_text(slide)).text(), count + 1
