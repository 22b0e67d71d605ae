"""This module reads lessons, and tells the reader which activities there are."""

from dataclasses import replace
from pathlib import Path

from explorer.lessons.reader import LessonReader
from explorer.lessons.shipped import ShippedLessons
from explorer.lessons.slides import Lesson
from explorer.session.explore.activities import ACTIVITIES
from explorer.storage.store import Store

LESSON_READER = LessonReader(ACTIVITIES)
SHIPPED_LESSONS = ShippedLessons(LESSON_READER)


def read_lesson(store: Store, path: Path, rehearse: bool = True) -> Lesson:
    lesson = LESSON_READER.parse(store.read_text(path), str(path), rehearse)
    return replace(lesson, source=str(path.absolute()))
