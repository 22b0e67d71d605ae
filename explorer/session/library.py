"""Lessons, read with the activities that this program has."""

from explorer.lessons.reader import LessonReader
from explorer.lessons.shipped import ShippedLessons
from explorer.session.activities import ACTIVITIES

LESSON_READER = LessonReader(ACTIVITIES)
SHIPPED_LESSONS = ShippedLessons(LESSON_READER)
