"""A tour as a lesson, with a slide for each chapter."""

from collections.abc import Iterable

from explorer.lessons.highlights import Staging
from explorer.lessons.panels import Panel
from explorer.lessons.slides import AfterSteps, Cue, Lesson, Prose, Slide
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.replay.tour.chapters import Chapter
from explorer.words import LANGUAGES, Phrase, phrase

_ABOUT_LINKS = "first_row", "backtrack"


def tour_lesson(setup: Setup, chapters: Iterable[Chapter], stepping: bool) -> Lesson:
    """Make the lesson. With `stepping`, a clicker goes through the links that are explained."""
    slides = []
    for chapter in chapters:
        step, of_links = chapter.picture, chapter.kind in _ABOUT_LINKS
        steps = stepping and of_links
        at: Cue = AfterSteps(max(step - 2, chapter.first) if steps else step)
        if nodes := chapter.nodes:
            at = When(Count.NODE, nodes[len(nodes) // 2])
        slide = Slide(
            setup,
            at=at,
            until=AfterSteps(min(step + 2, chapter.last)) if steps else None,
            panels=(Panel.BOARD, Panel.LINKS if of_links else Panel.TREE),
            staging=Staging(groups=bool(chapter.groups)),
            title=_prose(chapter.title),
            text=Prose(*map(chapter.text, LANGUAGES)),
        )
        slides.append(slide)
    return Lesson("tour", _prose(phrase("window.tour")), tuple(slides))


def _prose(words: Phrase) -> Prose:
    return Prose(*map(words.say, LANGUAGES))
