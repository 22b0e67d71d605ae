"""Where the user is in a lesson."""

from dataclasses import dataclass

from explorer.state.slides import Lesson, Slide


@dataclass
class Course:
    lesson: Lesson
    index: int = 0
    revealed: bool = False  # the answer to the slide's question
    first_step: int | None = None  # where the clicker began to step on this slide

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self.index]
