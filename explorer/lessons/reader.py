"""Reading lesson files. A mistake is reported with its line."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from explorer.assets import ASSETS
from explorer.dlx.events import GRAINS
from explorer.dlx.problem import CoverKind
from explorer.dlx.strategies import DEFAULT_STRATEGY, STRATEGIES, strategies_for
from explorer.formats.reading import InputError, load_text
from explorer.lessons.slides import (
    END,
    MODES,
    PANELS,
    START,
    Lesson,
    Prose,
    Slide,
    When,
    never_happens,
)
from explorer.puzzles import PUZZLES, read_text
from explorer.puzzles.examples import example
from explorer.puzzles.puzzle import Puzzle
from explorer.replay import mistakes
from explorer.replay.setup import Setup
from explorer.words import LANGUAGES, phrase

FORMAT = 1

_SLIDE_KEYS = (
    *("title", "text", "question", "answer", "example", "puzzle", "problem", "cover", "strategy"),
    *("mistake", "mode", "against", "rows", "at", "until", "grain", "panels"),
)
_COUNTERS = (
    *("step", "node", "choose", "bound", "try", "untry", "prune", "dead_end", "solution"),
    *("cover", "uncover", "drop", "restore", "unlink", "relink"),
)
_COVERS: tuple[CoverKind, ...] = ("exact", "minimum")
_SLIDE_HEADING = re.compile(r"\s*\[\[\s*slide\s*\]\]")

T = TypeVar("T", bound=str)


def read_lesson(path: Path, rehearse: bool = True) -> Lesson:
    return replace(parse_lesson(load_text(path), str(path), rehearse), source=str(path.absolute()))


def parse_lesson(text: str, file: str, rehearse: bool = True) -> Lesson:
    """To `rehearse` is to run each short search, and check that it reaches its slide's moments."""
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r" \(at line (\d+).*", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        cause = str(error)[: place.start()] if place else str(error)
        raise InputError(phrase("files.not_toml", cause=cause), file, line) from error
    lines = text.split("\n")
    starts = [number for number, line in enumerate(lines) if _SLIDE_HEADING.match(line)]
    top = _Table(document, file, lines, 0, starts[0] if starts else len(lines))
    version = document.get("format")
    if type(version) is not int or version < 1:
        top.fail("format", "no_format", newest=FORMAT)
    if version > FORMAT:
        top.fail("format", "newer_format", found=version, newest=FORMAT)
    top.allow(("format", "title", "slide"))
    tables = document.get("slide")
    if not (isinstance(tables, list) and tables and all(isinstance(t, dict) for t in tables)):
        top.fail("slide", "no_slides")
    if len(starts) != len(tables):  # written some other way; the top of the file will have to do
        starts = [0] * len(tables)
    ends = [*starts[1:], len(lines)]
    placed = [_Table(t, file, lines, a, b) for t, a, b in zip(tables, starts, ends, strict=True)]
    slides, name = tuple(map(_slide, placed)), Path(file).stem
    for table, slide in zip(placed, slides, strict=True):
        for key, when in (("at", slide.at), ("until", slide.until)):
            if rehearse and when and never_happens(slide, when):
                table.fail(key, "never_happens", moment=table.values[key])
    return Lesson(name, top.prose("title") or Prose(name), slides)


@cache
def shipped_lessons() -> list[Lesson]:
    return [shipped_lesson(name) for name in _shipped_files()]


@cache
def shipped_lesson(name: str) -> Lesson:
    files = _shipped_files()
    if name not in files:
        raise InputError(phrase("files.no_lesson", name=name, choices=tuple(files)))
    return replace(read_lesson(files[name], rehearse=False), name=name, source=name)


def _shipped_files() -> dict[str, Path]:
    """A file is named like 3-one-list.toml: its place in the course, then the lesson's name."""
    return {p.stem.partition("-")[2]: p for p in sorted((ASSETS / "lessons").glob("*.toml"))}


class _Table:
    """A TOML table that knows on which lines it stands."""

    def __init__(
        self, values: dict[str, Any], file: str, lines: list[str], start: int, end: int
    ) -> None:
        self.values, self.file, self.lines, self.start, self.end = values, file, lines, start, end

    def line_of(self, key: str) -> int:
        pattern = re.compile(rf"\s*(\[slide\.|\[+)?{re.escape(key)}\s*[=.\]]")
        found = (n for n in range(self.start, self.end) if pattern.match(self.lines[n]))
        return next(found, self.start) + 1

    def fail(self, key: str, cause: str, /, **values: object) -> NoReturn:
        raise InputError(phrase(f"files.{cause}", key=key, **values), self.file, self.line_of(key))

    def allow(self, keys: Sequence[str]) -> None:
        for key in self.values:
            if key not in keys:
                near = get_close_matches(key, keys, n=1)
                self.fail(key, "unknown_key", choices=tuple(near or keys))

    def string(self, key: str) -> str | None:
        value = self.values.get(key)
        if value is not None and not isinstance(value, str):
            self.fail(key, "not_text")
        return value

    def choice(self, key: str, choices: Sequence[T]) -> T | None:
        value = self.string(key)
        if value is None:
            return None
        if value not in choices:
            self.fail(key, "not_a_choice", value=value, choices=tuple(choices))
        return choices[choices.index(value)]

    def prose(self, key: str) -> Prose:
        value = self.values.get(key, "")
        texts = value if isinstance(value, dict) else {"en": value}
        if not all(k in LANGUAGES and isinstance(v, str) for k, v in texts.items()):
            self.fail(key, "not_prose")
        return Prose(**{language: text.strip() for language, text in texts.items()})

    def when(self, key: str) -> When | None:
        value = self.string(key)
        if value is None or value in ("start", "end"):
            return {None: None, "start": START, "end": END}[value]
        named = re.fullmatch(r"\s*(\w+) +([0-9]{1,15})\s*", value)
        if not named or named[1] not in _COUNTERS:
            self.fail(key, "not_a_moment", value=value, choices=_COUNTERS)
        return named[1], int(named[2])

    def items(self, key: str, choices: Sequence[object], what: object) -> tuple[Any, ...]:
        value = self.values.get(key, [])
        if not isinstance(value, list) or any(
            type(item) not in (int, str) or item not in choices for item in value
        ):
            self.fail(key, "not_a_list", choices=what)
        return tuple(dict.fromkeys(value))


def _slide(table: _Table) -> Slide:
    table.allow(_SLIDE_KEYS)
    setup = _setup(table, _puzzle(table))
    mode = table.choice("mode", MODES) or "watch"
    if mode in ("hand", "optimum") and setup.cover != "minimum":
        table.fail("mode", "needs_minimum", value=mode)
    rows: tuple[int, ...] = ()
    if "rows" in table.values:
        count = len(setup.puzzle.problem.rows)
        rows = table.items("rows", range(1, count + 1), f"1..{count}")
    return Slide(
        setup,
        at=table.when("at") or START,
        until=table.when("until"),
        grain=table.choice("grain", GRAINS) or "link",
        panels=table.items("panels", PANELS, PANELS) or PANELS,
        mode=mode,
        against=table.choice("against", strategies_for(setup.cover)),
        rows=rows,
        title=table.prose("title"),
        text=table.prose("text"),
        question=table.prose("question"),
        answer=table.prose("answer"),
    )


def _puzzle(table: _Table) -> Puzzle:
    name, text = table.string("example"), table.string("problem")
    kind = table.choice("puzzle", [*PUZZLES])
    if (name is None) == (text is None):
        table.fail("example", "one_problem")
    try:
        if name is not None:
            cases = [example(name).load()]
        else:
            cases = [*islice(read_text(text or "", kind or "monsters", table.file), 2)]
    except InputError as error:
        line = table.line_of("problem" if name is None else "example")
        if name is None and table.lines[line - 1].rstrip().endswith(('"""', "'''")):
            line += error.line or 0
        raise InputError(error.cause, table.file, line) from error
    if len(cases) != 1:
        table.fail("problem", "one_problem")
    if kind not in (None, cases[0].name):
        table.fail("puzzle", "not_a_choice", value=kind, choices=(cases[0].name,))
    return cases[0]


def _setup(table: _Table, puzzle: Puzzle) -> Setup:
    cover = table.choice("cover", _COVERS)
    if mistake := table.choice("mistake", [*mistakes.MISTAKES]):
        engine = mistakes.MISTAKES[mistake]
        table.choice("cover", [engine.cover_kind])
        table.choice("strategy", [engine.strategy])
        if not mistakes.small_enough(puzzle.problem):
            table.fail(
                "mistake", "too_large", columns=mistakes.MOST_COLUMNS, rows=mistakes.MOST_ROWS
            )
        return Setup(puzzle, engine.strategy, mistake)
    strategy = table.choice("strategy", strategies_for(cover) if cover else [*STRATEGIES])
    return Setup(puzzle, strategy or DEFAULT_STRATEGY[cover or puzzle.default_cover])
