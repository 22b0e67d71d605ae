"""Writing scenes and lessons."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.stored import read_bytes, text_of, write_bytes
from explorer.lessons.keys import slide_values
from explorer.lessons.reader import FORMAT, LessonReader
from explorer.lessons.slides import Slide
from explorer.lessons.toml_text import table_text
from explorer.storage.text import load_text

HEADER = f"format = {FORMAT}\n"


def lesson_text(slides: Iterable[Slide]) -> str:
    return "\n".join([HEADER, *map(slide_text, slides)])


def slide_text(slide: Slide) -> str:
    return "[[slide]]\n" + table_text(slide_values(slide))


def with_slide(text: str | None, slide: Slide, reader: LessonReader, file: str) -> tuple[str, int]:
    """Add a slide to the end of a lesson, or start one. Return the text and the slide's number."""
    if text is None:
        return lesson_text([slide]), 1
    count = len(reader.parse(text, file, rehearse=False).slides)
    draft = replace(Draft.of(text), ended=True)
    return draft.with_new(count, slide_text(slide)).text(), count + 1


def append_slide(path: Path, slide: Slide, reader: LessonReader) -> int:
    """Add a slide to the end of a lesson file, and return the slide's number."""
    old = load_text(path) if path.exists() else None
    text, number = with_slide(old, slide, reader, str(path))
    if "\r\n" in text_of(read_bytes(path) or b""):
        text = text.replace("\n", "\r\n")
    write_bytes(path, text.encode())
    return number
