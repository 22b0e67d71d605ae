"""The menus, each a list of commands."""

from collections.abc import Callable
from typing import get_args

from explorer.command import Command
from explorer.controls.keys import label
from explorer.lessons.panels import PANELS
from explorer.puzzles.examples import examples
from explorer.replay.mistakes import MISTAKES
from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.session.settings import DENSITIES
from explorer.words import phrase

Choices = list[Choice | None]


def _plain(*listed: Command) -> Choices:
    return [Choice(label(command), command) for command in listed]


def _file(session: Session) -> Choices:
    cases = [commands.AskCase()] if session.cases else []
    return [
        *_plain(commands.AskOpen(), *cases, commands.AskSave(), commands.AskAddSlide()),
        None,
        *_plain(commands.Copy(), commands.Paste()),
        None,
        *_plain(*(commands.AskExport(kind) for kind in get_args(commands.ExportKind))),
        None,
        *_plain(commands.Quit()),
    ]


def _view(session: Session) -> Choices:
    settings, shown = session.settings, session.view.panels
    return [
        *(Choice(phrase(f"window.panel.{p}"), commands.TogglePanel(p), p in shown) for p in PANELS),
        None,
        Choice(label(commands.ToggleTheme()), commands.ToggleTheme(), settings.theme == "dark"),
        Choice(label(commands.ToggleMotion()), commands.ToggleMotion(), settings.reduced_motion),
        *_plain(commands.ChangeTextSize(1), commands.ChangeTextSize(-1)),
    ]


def _examples(session: Session) -> Choices:
    return [Choice(e.title, commands.LoadExample(e.name)) for e in examples(session.puzzle.name)]


def _density(session: Session) -> Choices:
    now = session.settings.density
    return [
        Choice(phrase("window.density", percent=round(100 * d)), commands.Randomise(d), d == now)
        for d in DENSITIES
    ]


def _lessons(session: Session) -> Choices:
    language, now = session.settings.language, session.course and session.course.lesson
    return [
        Choice(
            f"{number}. {lesson.title.say(language)}",
            commands.OpenLesson(lesson.name),
            lesson is now,
        )
        for number, lesson in enumerate(SHIPPED_LESSONS.all(), 1)
    ]


def _mistakes(session: Session) -> Choices:
    now = session.document.setup.mistake
    return [
        Choice(phrase(f"teaching.mistake.{name or 'none'}"), commands.SetMistake(name), name == now)
        for name in (None, *MISTAKES)
    ]


MENUS: dict[commands.MenuName, Callable[[Session], Choices]] = {
    "file": _file,
    "view": _view,
    "examples": _examples,
    "density": _density,
    "lessons": _lessons,
    "mistakes": _mistakes,
}
