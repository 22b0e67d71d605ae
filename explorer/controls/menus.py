"""The menus, each a list of commands."""

from collections.abc import Callable
from typing import get_args

from explorer.command import Command
from explorer.controls.keys import label
from explorer.controls.lesson_menu import own_lessons
from explorer.dlx.orders import ORDERS, Order
from explorer.dlx.rules import COVERS
from explorer.dlx.strategies import strategies_for
from explorer.dlx.textbook import DIALECTS
from explorer.lessons.panels import PANELS
from explorer.puzzles import PUZZLES
from explorer.puzzles.examples import examples
from explorer.replay.mistakes import MISTAKES
from explorer.replay.setup import Setup
from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.dialogs import Heading, MenuItem
from explorer.session.explore.activities import ACTIVITIES
from explorer.session.explore.activities.compare import CompareWith
from explorer.session.explore.commands import changing, files, looking, menus, playing, teaching
from explorer.session.kept import kept_folder
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.overview import ShowSlides
from explorer.session.session import Session
from explorer.session.settings import DENSITIES
from explorer.words import phrase

Choices = list[MenuItem]


def _plain(*listed: Command) -> Choices:
    return [Choice(label(command), command) for command in listed]


def _file(session: Session) -> Choices:
    cases: list[Command] = [files.AskCase()] if session.workspace.cases.puzzles else []
    if session.store.files_in(kept_folder(session.store)):
        cases.append(files.AskKept())
    return [
        *_plain(commands.AskOpen(), *cases, files.AskLog()),
        *_plain(files.AskSave(), files.AskAddSlide()),
        None,
        *_plain(files.Copy(), commands.Paste()),
        None,
        *_plain(*(files.AskExport(kind) for kind in get_args(files.ExportKind))),
        None,
        *_plain(commands.Quit()),
    ]


def _view(session: Session) -> Choices:
    settings, shown, numbered = (
        session.settings,
        session.workspace.view.panels,
        session.document.numbered,
    )
    return [
        *(Choice(phrase(f"window.panel.{p}"), looking.TogglePanel(p), p in shown) for p in PANELS),
        None,
        Choice(label(looking.ToggleNumbers()), looking.ToggleNumbers(), numbered),
        Choice(label(commands.ToggleTheme()), commands.ToggleTheme(), settings.theme == "dark"),
        Choice(label(looking.ToggleMotion()), looking.ToggleMotion(), settings.reduced_motion),
        *_plain(commands.ChangeTextSize(1), commands.ChangeTextSize(-1)),
        *_plain(commands.ToggleLanguage()),
    ]


def _code(session: Session) -> Choices:
    now = session.workspace.view.dialect or session.settings.code
    dialects = [looking.SetDialect(dialect) for dialect in DIALECTS]
    return [
        *(Choice(label(command), command, command.dialect == now) for command in dialects),
        None,
        *_plain(looking.CopyProgram()),
    ]


def _puzzles(session: Session) -> Choices:
    now = session.puzzle.name
    return [Choice(phrase(f"{p}.title"), changing.ChoosePuzzle(p), p == now) for p in PUZZLES]


def _search(session: Session) -> Choices:
    setup = session.document.setup
    if setup.log:
        return [
            Heading(phrase("logs.heading")),
            *_plain(files.LeaveLog(), files.AskLog()),
        ]
    return [
        Heading(phrase("window.heading.cover")),
        *(
            Choice(phrase(f"window.cover.{c}"), changing.SetCover(c), c == setup.cover)
            for c in COVERS
        ),
        *_ways(setup, changing.SetStrategy, changing.SetOrder),
    ]


def _rival(session: Session) -> Choices:
    _, rival = session.activity.state().contenders
    return _ways(rival.setup, CompareWith, lambda order: CompareWith(order=order))


def _ways(
    setup: Setup, set_strategy: Callable[[str], Command], set_order: Callable[[Order], Command]
) -> Choices:
    return [
        Heading(phrase(f"window.heading.{setup.cover}")),
        *(
            Choice(phrase(f"window.strategy.{name}"), set_strategy(name), name == setup.strategy)
            for name in strategies_for(setup.cover)
        ),
        Heading(phrase("window.heading.order")),
        *(Choice(phrase(f"window.ordering.{o}"), set_order(o), o == setup.order) for o in ORDERS),
    ]


def _more(session: Session) -> Choices:
    now = type(session.activity)
    others = (
        a for a in ACTIVITIES.values() if a.button == "menu" and session.workspace.can_begin(a)
    )
    return [
        *(Choice(phrase(f"window.mode.{a.mode}"), teaching.Begin(a), a is now) for a in others),
        *_mistakes(session),
    ]


def _grains(session: Session) -> Choices:
    now = session.document.grain
    return [
        Choice(label(playing.SetGrain(g)), playing.SetGrain(g), g == now)
        for g in session.activity.grains
    ]


def _examples(session: Session) -> Choices:
    choices: Choices = [
        Choice(e.title, changing.LoadExample(e.name)) for e in examples(session.puzzle.name)
    ]
    if session.puzzle.has_random_fill:
        choices.append(Heading(phrase("window.heading.random")))
        choices += (
            Choice(
                phrase("window.density", percent=round(100 * d)),
                changing.Randomise(d),
                d == session.settings.density,
            )
            for d in DENSITIES
        )
    return choices


def _lessons(session: Session) -> Choices:
    language, now = session.settings.language, session.course and session.course.lesson
    lessons: Choices = [
        Choice(
            f"{number}. {lesson.title.say(language)}",
            teaching.OpenLesson(lesson.name),
            lesson is now,
        )
        for number, lesson in enumerate(SHIPPED_LESSONS.all(), 1)
    ]
    return [*lessons, None, *_plain(ShowSlides())] if session.course else lessons


def _mistakes(session: Session) -> Choices:
    setup = session.document.setup
    now = "log" if setup.log else setup.mistake  # a log may well have a bug
    return [
        Heading(phrase("window.heading.mistakes")),
        *(
            Choice(
                phrase(f"teaching.mistake.{name or 'none'}"), teaching.SetMistake(name), name == now
            )
            for name in (None, *MISTAKES)
        ),
    ]


MENUS: dict[menus.MenuName, Callable[[Session], Choices]] = {
    "puzzle": _puzzles,
    "search": _search,
    "more": _more,
    "mistakes": _mistakes,
    "lessons": lambda session: _lessons(session) + own_lessons(session),
    "file": _file,
    "view": _view,
    "examples": _examples,
    "grain": _grains,
    "rival": _rival,
    "code": _code,
}
