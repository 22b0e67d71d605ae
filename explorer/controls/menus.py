"""The menus, each a list of commands."""

from collections.abc import Callable

from explorer.controls.files import EXPORTS
from explorer.controls.keys import label
from explorer.lessons.reader import shipped_lessons
from explorer.lessons.slides import PANELS
from explorer.puzzles.examples import examples
from explorer.replay.mistakes import MISTAKES
from explorer.session.activities.activity import Choice, Command
from explorer.session.session import Session
from explorer.session.settings import DENSITIES
from explorer.words import phrase

Choices = list[Choice | None]


def _plain(*commands: Command) -> Choices:
    return [Choice(label(command), command) for command in commands]


def _file(session: Session) -> Choices:
    return [
        *_plain(("open",), *[("cases",)] * bool(session.cases), ("save",), ("add_slide",)),
        None,
        *_plain(("copy",), ("paste",)),
        None,
        *_plain(*(("export", kind) for kind in EXPORTS)),
        None,
        *_plain(("quit",)),
    ]


def _view(session: Session) -> Choices:
    settings, shown = session.settings, session.view.panels
    return [
        *(Choice(phrase(f"window.panel.{p}"), ("panel", p), p in shown) for p in PANELS),
        None,
        Choice(label(("theme",)), ("theme",), settings.theme == "dark"),
        Choice(label(("motion",)), ("motion",), settings.reduced_motion),
        *_plain(("text_size", 1), ("text_size", -1)),
    ]


def _examples(session: Session) -> Choices:
    return [Choice(e.title, ("example", e.name)) for e in examples(session.puzzle.name)]


def _density(session: Session) -> Choices:
    now = session.settings.density
    return [
        Choice(phrase("window.density", percent=round(100 * d)), ("random", d), d == now)
        for d in DENSITIES
    ]


def _lessons(session: Session) -> Choices:
    language, now = session.settings.language, session.course and session.course.lesson
    return [
        Choice(f"{number}. {lesson.title.say(language)}", ("lesson", lesson.name), lesson is now)
        for number, lesson in enumerate(shipped_lessons(), 1)
    ]


def _mistakes(session: Session) -> Choices:
    now = session.document.setup.mistake
    return [
        Choice(phrase(f"teaching.mistake.{name or 'none'}"), ("mistake", name), name == now)
        for name in (None, *MISTAKES)
    ]


MENUS: dict[str, Callable[[Session], Choices]] = {
    "file": _file,
    "view": _view,
    "examples": _examples,
    "density": _density,
    "lessons": _lessons,
    "mistakes": _mistakes,
}
