"""A lesson as text and as slides, changed in step. Each change returns a new version."""

import tomllib
from dataclasses import replace
from typing import Any, NamedTuple

from explorer.lessons.editing.draft import Draft
from explorer.lessons.reader import LessonReader
from explorer.lessons.slides import Lesson, Prose, Slide
from explorer.lessons.writer import HEADER, slide_text


class Version(NamedTuple):
    draft: Draft
    lesson: Lesson

    def prose(self, index: int | None, key: str) -> Prose:
        """As the file has it. With None for the slide, the lesson's own."""
        value = self.draft.values(index).get(key, "")
        texts = value if isinstance(value, dict) else {"en": value}
        return Prose(**{language: text.strip() for language, text in texts.items()})

    def with_prose(self, index: int | None, key: str, language: str, words: str) -> "Version":
        new = self._replace(draft=self.draft.with_prose(index, key, language, words))
        prose, lesson = new.prose(index, key), self.lesson
        if index is None:
            return new._replace(lesson=replace(lesson, title=prose or Prose(lesson.name)))
        change: dict[str, Any] = {key: prose}
        return self._spliced(new.draft, index, index + 1, replace(lesson.slides[index], **change))

    def with_new(self, index: int, slide: Slide) -> "Version":
        return self._spliced(self.draft.with_new(index, slide_text(slide)), index, index, slide)

    def duplicated(self, index: int) -> "Version":
        draft = self.draft.spliced(index, index, self.draft.slides[index])
        return self._spliced(draft, index, index, self.lesson.slides[index])

    def without(self, index: int) -> "Version":
        return self._spliced(self.draft.spliced(index, index + 1), index, index + 1)

    def swapped(self, index: int) -> "Version":
        """That slide and the next."""
        end = index + 2
        draft = self.draft.spliced(index, end, *self.draft.slides[index:end][::-1])
        return self._spliced(draft, index, end, *self.lesson.slides[index:end][::-1])

    def updated(self, index: int, slide: Slide, reader: LessonReader) -> "Version":
        """Only the keys that differ are written. The reader has the last word on the result."""
        before, draft = self.lesson.slides[index], self.draft
        old, new, written = _values(before), _values(slide), draft.values(index)
        changed = {key for key in old | new if old.get(key) != new.get(key)}
        if before.setup != slide.setup:  # what they are when left out may have changed too
            changed |= {"cover", "strategy"}
        if before.setup.puzzle != slide.setup.puzzle:
            changed |= {"example", "puzzle", "problem"}
        for key in new | written:
            if key in changed and written.get(key) != new.get(key):
                draft = draft.with_key(index, key, new.get(key))
        [read] = reader.parse(HEADER + draft.slides[index], self.lesson.name, False).slides
        return self._spliced(draft, index, index + 1, read)

    def _spliced(self, draft: Draft, start: int, end: int, *new: Slide) -> "Version":
        slides = self.lesson.slides
        return Version(draft, replace(self.lesson, slides=(*slides[:start], *new, *slides[end:])))


def _values(slide: Slide) -> dict[str, object]:
    return dict(tomllib.loads(slide_text(slide))["slide"][0])
