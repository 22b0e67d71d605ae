"""Staying on the same slide while the lesson changes round it."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from explorer.lessons.course import Course
from explorer.lessons.slides import NO_PROSE, PROSE_KEYS, Lesson, Slide

if TYPE_CHECKING:
    from explorer.session.session import Session


def _picture(slide: Slide) -> Slide:
    wordless: dict[str, Any] = dict.fromkeys(PROSE_KEYS, NO_PROSE)
    return replace(slide, until=None, **wordless)


def same_slide(course: Course, lesson: Lesson) -> int:
    """Where the slide is now, though others may have come, gone or moved."""
    old, others = course.slide, course.lesson.slides

    def likeness(index: int) -> tuple[bool, bool, int, int]:
        new = lesson.slides[index]
        shared = sum(
            bool(getattr(old, k)) and getattr(old, k) == getattr(new, k) for k in PROSE_KEYS
        )
        shared += _picture(new) == _picture(old)
        return new == old, new not in others, shared, -abs(index - course.index)

    places = range(len(lesson.slides))
    best = max(places, key=likeness)
    return best if any(likeness(best)[:2]) else min(course.index, places[-1])


def put_on_show(session: "Session", lesson: Lesson, index: int) -> None:
    """If only words have changed, the picture stays where the teacher has stepped to."""
    course = session.course
    if course and _picture(course.slide) == _picture(lesson.slides[index]):
        session.course = replace(course, lesson=lesson, index=index)
    else:
        session.show(lesson.slides[index])
        session.course = Course(lesson, index)
