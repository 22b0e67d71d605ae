"""These functions say in words where a slide starts and ends."""

from explorer.lessons.cues import cue_text
from explorer.lessons.slides import AT_START, Cue, Slide
from explorer.replay.counts import END, When
from explorer.words import Phrase, Words, has, phrase


def moment_words(cue: Cue) -> Words:
    if cue in (AT_START, END):
        return phrase("editor.moment.start" if cue == AT_START else "editor.moment.end")
    key = f"editor.moment.{cue.counted if isinstance(cue, When) else 'step'}"
    return phrase(key, n=cue.number) if has(key) else cue_text(cue)


def plan_words(slide: Slide) -> Phrase:
    key = "steps" if slide.until else "still"
    return phrase(
        f"editor.plan.{key}_answer" if slide.answer else f"editor.plan.{key}",
        start=moment_words(slide.at),
        end=moment_words(slide.until or slide.at),
    )
