"""Where the user is in a lesson."""

from dataclasses import dataclass

from explorer.lessons.shipped import ShippedLessons
from explorer.lessons.slides import Lesson, Slide


@dataclass(frozen=True)
class Course:
    lesson: Lesson
    index: int = 0
    revealed: bool = False  # The answer to the slide's question is shown.

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self.index]

    def beside(self, by: int, shipped: ShippedLessons) -> tuple[Lesson, int] | None:
        """Find the slide `by` places from this one. One shipped lesson leads into the next."""
        if 0 <= self.index + by < len(self.lesson.slides):
            return self.lesson, self.index + by
        lessons = shipped.all()
        pages = [(lesson, index) for lesson in lessons for index in range(len(lesson.slides))]
        if self.lesson not in lessons:
            return None
        page = pages.index((self.lesson, self.index)) + by
        return pages[page] if 0 <= page < len(pages) else None
