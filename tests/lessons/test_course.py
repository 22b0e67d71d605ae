"""Turning from one slide to another."""

from explorer.lessons.course import Course
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from tests.lessons.saved import FORMAT_1


def test_the_shipped_lessons_run_on_into_each_other():
    first, second, *_ = SHIPPED_LESSONS.all()
    end = len(first.slides) - 1
    assert Course(first, end).beside(1, SHIPPED_LESSONS) == (second, 0)
    assert Course(second, 1).beside(-2, SHIPPED_LESSONS) == (first, end)


def test_nothing_lies_before_the_course_or_after_it():
    first, *_, last = SHIPPED_LESSONS.all()
    assert Course(first, 0).beside(-1, SHIPPED_LESSONS) is None
    assert Course(last, len(last.slides) - 1).beside(1, SHIPPED_LESSONS) is None


def test_a_teachers_own_lesson_stops_at_its_ends():
    own = LESSON_READER.parse(FORMAT_1, "mine.toml")
    beside = [Course(own, 1).beside(by, SHIPPED_LESSONS) for by in (-2, -1, 2, 3)]
    assert beside == [None, (own, 0), (own, 3), None]
