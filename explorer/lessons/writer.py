"""Writing scenes and lessons."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import tomli_w

from explorer.dlx.orders import DEFAULT_ORDER
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.stored import Encoding, draft_of, read_bytes, write_bytes
from explorer.lessons.reader import FORMAT, LessonReader
from explorer.lessons.slides import AT_START, PROSE_KEYS, Cue, Prose, Slide
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.counts import END, When
from explorer.storage.text import load_text

HEADER = f"format = {FORMAT}\n"


def lesson_text(slides: Iterable[Slide]) -> str:
    return "\n".join([HEADER, *map(slide_text, slides)])


def append_slide(path: Path, slide: Slide, reader: LessonReader) -> int:
    """Add to the end of a lesson, leaving its text as it is, and return the slide's number."""
    draft, encoding = Draft(HEADER, ()), Encoding()
    if path.exists():
        reader.parse(load_text(path), str(path), rehearse=False)
        draft, encoding = draft_of(read_bytes(path) or b"")
    text = replace(draft, ended=True).with_new(len(draft.slides), slide_text(slide)).text()
    count = len(reader.parse(text, str(path), rehearse=False).slides)
    write_bytes(path, encoding.encode(text))
    return count


def slide_text(slide: Slide) -> str:
    setup = slide.setup
    values: dict[str, object] = {
        "puzzle": setup.puzzle.name,
        "cover": setup.cover,
        "strategy": setup.strategy,
        "order": None if setup.order == DEFAULT_ORDER else setup.order,
        "mistake": setup.mistake,
        "mode": slide.mode,
        "against": slide.against,
        "against_order": slide.against_order,
        "rows": list(slide.rows),
        "grain": slide.grain,
        "at": _cue(slide.at),
        "until": slide.until and _cue(slide.until),
        "panels": [panel.value for panel in slide.panels],
        "numbers": slide.numbers,
        "code": slide.code,
        **slide.staging.values(),
    }
    prose: dict[str, object] = {}
    for key in PROSE_KEYS:
        prose |= _prose(key, getattr(slide, key))
    return "".join(["[[slide]]\n", *_lines(values), _problem(setup.puzzle), *_lines(prose)])


def _lines(values: dict[str, object]) -> Iterator[str]:
    # Dotted keys such as text.zh are quoted by the writer, so write the key here.
    return (key + tomli_w.dumps({"_": value})[1:] for key, value in values.items() if value)


@lru_cache(maxsize=20)  # the autosave writes the same problems again and again
def _problem(puzzle: Puzzle) -> str:
    return tomli_w.dumps({"problem": puzzle.text()}, multiline_strings=True)


def _prose(key: str, prose: Prose) -> dict[str, str]:
    if prose.zh:
        return {f"{key}.{language}": text for language, text in prose._asdict().items() if text}
    return {key: prose.en} if prose else {}


def _cue(cue: Cue) -> str:
    if cue in (AT_START, END):
        return "start" if cue == AT_START else "end"
    return f"{cue.counted if isinstance(cue, When) else 'step'} {cue.number}"
