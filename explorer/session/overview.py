"""The overview shows all the slides of a lesson, and these commands choose among them."""

from dataclasses import dataclass

from explorer.command import Command
from explorer.lessons.course import Course


@dataclass(eq=False)
class Overview:
    course: Course
    marked: int  # Enter opens this slide.

    @property
    def columns(self) -> int:
        return 3 if len(self.course.lesson.slides) <= 9 else 4

    def move(self, by: int) -> None:
        self.marked = max(0, min(self.marked + by, len(self.course.lesson.slides) - 1))


class ShowSlides(Command): ...


class MarkSlide(Command):
    by: int


class OpenSlide(Command):
    index: int
