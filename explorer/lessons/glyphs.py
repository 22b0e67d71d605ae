"""The characters of a lesson that the fonts do not have."""

from collections.abc import Iterator
from functools import cache

from explorer.assets import ASSETS
from explorer.lessons.slides import Lesson, Prose, Slide
from explorer.replay.narration import some
from explorer.words import Phrase, phrase


@cache
def in_the_fonts() -> frozenset[str]:
    return frozenset((ASSETS / "fonts" / "characters.txt").read_text("utf-8"))


def missing_characters(lesson: Lesson) -> Phrase | None:
    """By their codes and slides, since the message is set in the same fonts."""
    first_slide: dict[str, int] = {}
    for number, slide in enumerate(lesson.slides, 1):
        for character in "".join([*lesson.title, *_texts(slide)]):
            if character.isprintable() and character not in in_the_fonts():
                first_slide.setdefault(character, number)
    if not first_slide:
        return None
    names = some(
        [
            phrase("files.character_on_slide", code=f"U+{ord(character):04X}", number=number)
            for character, number in first_slide.items()
        ]
    )
    return phrase("files.missing_characters", count=len(first_slide), names=names)


def _texts(slide: Slide) -> Iterator[str]:
    for value in vars(slide).values():
        if isinstance(value, Prose):
            yield from value
    yield from set(slide.setup.puzzle.text())  # a matrix has names of its own
