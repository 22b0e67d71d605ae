"""Reading lesson files."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import ClassVar, Protocol

from explorer.dlx.events import GRAINS
from explorer.dlx.orders import DEFAULT_ORDER, ORDERS
from explorer.dlx.problem import CoverKind
from explorer.dlx.strategies import DEFAULT_STRATEGY, STRATEGIES, strategies_for
from explorer.dlx.textbook import DIALECTS
from explorer.errors import InputError
from explorer.lessons.highlights import Staging
from explorer.lessons.highlights_reader import read_staging
from explorer.lessons.panels import PANELS, USUAL_PANELS
from explorer.lessons.rehearsal import Rehearsal
from explorer.lessons.section import Section, top_section
from explorer.lessons.slides import AT_START, AfterSteps, Cue, Lesson, Prose, Slide
from explorer.puzzles import DEFAULT_PUZZLE, PUZZLES, read_text
from explorer.puzzles.examples import example
from explorer.puzzles.puzzle import Puzzle
from explorer.replay import mistakes
from explorer.replay.counts import END, STEPS, Count, When
from explorer.replay.setup import Setup
from explorer.storage.text import load_text
from explorer.words import phrase

FORMAT = 1

_SLIDE_KEYS = (
    *("title", "text", "question", "answer", "notes"),
    *("example", "puzzle", "problem", "cover", "strategy"),
    *("order", "mistake", "mode", "against", "against_order", "rows"),
    *("at", "until", "grain", "panels", "numbers", "code"),
    *Staging._fields,
)
_COUNTED = (
    *("step", "node", "choose", "bound", "try", "untry", "prune", "dead_end", "solution"),
    *("cover", "uncover", "drop", "restore", "unlink", "relink"),
)
_COVERS: tuple[CoverKind, ...] = ("exact", "minimum")


class Mode(Protocol):
    """What the reader has to know of an activity, to check a slide that asks for it."""

    covers: ClassVar[tuple[CoverKind, ...]]
    cued_by_search: ClassVar[bool]
    shows_search: ClassVar[bool]


class LessonReader:
    def __init__(self, modes: Mapping[str, type[Mode]]) -> None:
        self._modes = modes

    def read(self, path: Path, rehearse: bool = True, encoding: str | None = None) -> Lesson:
        lesson = self.parse(load_text(path, encoding), str(path), rehearse)
        return replace(lesson, source=str(path.absolute()))

    def parse(self, text: str, file: str, rehearse: bool = True) -> Lesson:
        """To `rehearse` is to run each short search, and check that it reaches its moments."""
        top = top_section(text, file)
        version = top.values.get("format")
        if type(version) is not int or version < 1:
            top.fail("format", "no_format", newest=FORMAT)
        if version > FORMAT:
            top.fail("format", "newer_format", found=version, newest=FORMAT)
        top.allow(("format", "title", "slide"))
        sections, name = top.slides(), Path(file).stem
        slides = tuple(map(self._slide, sections))
        if rehearse:
            self._check_moments(sections, slides)
        return Lesson(name, top.prose("title") or Prose(name), slides)

    def _check_moments(self, sections: list[Section], slides: tuple[Slide, ...]) -> None:
        rehearsal = Rehearsal()
        # First, because it runs only the start of a search and so takes little of the allowance.
        backwards = [_ends_first(slide, self._modes[slide.mode], rehearsal) for slide in slides]
        for section, slide, ends_first in zip(sections, slides, backwards, strict=True):
            if self._modes[slide.mode].cued_by_search:
                _rehearse(section, slide, rehearsal)
            if ends_first:
                at, until = section.values["at"], section.values["until"]
                cause = phrase("editor.until_before_at", at=at, until=until)
                raise InputError(cause, section.file, section.line_of("until"))

    def _slide(self, section: Section) -> Slide:
        section.allow(_SLIDE_KEYS)
        setup = _setup(section, _puzzle(section))
        mode = section.choice("mode", [*self._modes]) or Slide.mode
        if setup.cover not in self._modes[mode].covers:
            section.fail("mode", "needs_minimum", value=mode)
        rows: tuple[int, ...] = ()
        if "rows" in section.values:
            count = len(setup.puzzle.problem.rows)
            rows = section.items("rows", range(1, count + 1), f"1..{count}")
        return Slide(
            setup,
            at=_cue(section, "at") or AT_START,
            until=_cue(section, "until"),
            grain=section.choice("grain", GRAINS) or "link",
            panels=section.items("panels", PANELS, USUAL_PANELS) or USUAL_PANELS,
            numbers=section.flag("numbers"),
            code=section.choice("code", DIALECTS),
            mode=mode,
            against=section.choice("against", strategies_for(setup.cover)),
            against_order=section.choice("against_order", ORDERS),
            rows=rows,
            staging=read_staging(section, setup.puzzle),
            title=section.prose("title"),
            text=section.prose("text"),
            question=section.prose("question"),
            answer=section.prose("answer"),
            notes=section.prose("notes"),
        )


def _ends_first(slide: Slide, mode: type[Mode], rehearsal: Rehearsal) -> bool:
    at, until = slide.at, slide.until
    if until is None or until == END or at == AT_START:
        return False
    if not mode.cued_by_search:  # it counts its own steps, whatever the cue calls them
        return at == END or until.number < at.number
    if not mode.shows_search and isinstance(at, When) != isinstance(until, When):
        return isinstance(at, When)  # a moment of the search stands for the last of its own steps
    steps = STEPS[slide.grain]
    start, end = (cue if isinstance(cue, When) else When(steps, cue.number) for cue in (at, until))
    return rehearsal.comes_before(slide.setup, end, start, slide.grain)


def _rehearse(section: Section, slide: Slide, rehearsal: Rehearsal) -> None:
    for key, cue in ("at", slide.at), ("until", slide.until):
        if isinstance(cue, When) and cue != END and rehearsal.never_happens(slide.setup, cue):
            section.fail(key, "never_happens", moment=section.values[key])


def _cue(section: Section, key: str) -> Cue | None:
    value = section.string(key)
    if value is None:
        return None
    if value in ("start", "end"):
        return AT_START if value == "start" else END
    named = re.fullmatch(r"\s*(\w+) +([0-9]{1,15})\s*", value)
    if not named or named[1] not in _COUNTED:
        section.fail(key, "not_a_moment", value=value, choices=_COUNTED)
    counted, number = named[1], int(named[2])
    return AfterSteps(number) if counted == "step" else When(Count(counted), number)


def _puzzle(section: Section) -> Puzzle:
    name, text = section.string("example"), section.string("problem")
    kind = section.choice("puzzle", [*PUZZLES])
    if (name is None) == (text is None):
        section.fail("example", "one_problem")
    try:
        if name is not None:
            cases = [example(name).load()]
        else:
            cases = [*islice(read_text(text or "", kind or DEFAULT_PUZZLE, section.file), 2)]
    except InputError as error:
        line = section.line_of("problem" if name is None else "example")
        if name is None and section.lines[line - 1].rstrip().endswith(('"""', "'''")):
            line += error.line or 0
        raise InputError(error.cause, section.file, line) from error
    if len(cases) != 1:
        section.fail("problem", "one_problem")
    if kind not in (None, cases[0].name):
        section.fail("puzzle", "not_a_choice", value=kind, choices=(cases[0].name,))
    return cases[0]


def _setup(section: Section, puzzle: Puzzle) -> Setup:
    cover = section.choice("cover", _COVERS)
    order = section.choice("order", ORDERS) or DEFAULT_ORDER
    if mistake := section.choice("mistake", [*mistakes.MISTAKES]):
        engine = mistakes.MISTAKES[mistake]
        section.choice("cover", [engine.cover_kind])
        section.choice("strategy", [engine.strategy])
        if not mistakes.small_enough(puzzle.problem):
            section.fail(
                "mistake", "too_large", columns=mistakes.MOST_COLUMNS, rows=mistakes.MOST_ROWS
            )
        return Setup(puzzle, engine.strategy, mistake, order)
    strategy = section.choice("strategy", strategies_for(cover) if cover else [*STRATEGIES])
    return Setup(puzzle, strategy or DEFAULT_STRATEGY[cover or puzzle.default_cover], order=order)
