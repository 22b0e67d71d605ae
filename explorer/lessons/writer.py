"""Writing scenes and lessons."""

from collections.abc import Iterable
from pathlib import Path

import tomli_w

from explorer.dlx.orders import DEFAULT_ORDER
from explorer.formats.files import write_text
from explorer.formats.reading import load_text
from explorer.lessons.reader import FORMAT, LessonReader
from explorer.lessons.slides import AT_START, Cue, Prose, Slide
from explorer.replay.counts import END, When


def lesson_text(slides: Iterable[Slide]) -> str:
    return "\n".join([f"format = {FORMAT}\n", *map(_slide_text, slides)])


def append_slide(path: Path, slide: Slide, reader: LessonReader) -> int:
    """Add to the end of a lesson, leaving its text as it is, and return the slide's number."""
    text = lesson_text([slide])
    if path.exists():
        text = load_text(path).rstrip("\n") + "\n"
        reader.parse(text, str(path), rehearse=False)
        text += "\n" + _slide_text(slide)
    count = len(reader.parse(text, str(path), rehearse=False).slides)
    write_text(path, text)
    return count


def _slide_text(slide: Slide) -> str:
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
        "problem": setup.puzzle.text(),
    }
    for key in ("title", "text", "question", "answer"):
        values |= _prose(key, getattr(slide, key))
    lines = ["[[slide]]\n"]
    for key, value in values.items():
        if value:
            # Dotted keys such as text.zh are quoted by the writer, so write the key here.
            written = tomli_w.dumps({"_": value}, multiline_strings=key == "problem")
            lines.append(key + written[1:])
    return "".join(lines)


def _prose(key: str, prose: Prose) -> dict[str, str]:
    if prose.zh:
        return {f"{key}.{language}": text for language, text in prose._asdict().items() if text}
    return {key: prose.en} if prose else {}


def _cue(cue: Cue) -> str:
    if cue in (AT_START, END):
        return "start" if cue == AT_START else "end"
    return f"{cue.counted if isinstance(cue, When) else 'step'} {cue.number}"
