"""Saving the settings, the scene and the user's own problems as the user works.

The autosave is a lesson: the last work on each other puzzle, the undo steps, and then the scene.
All windows share it. No work rests on it alone, since each own problem has its file in Kept work.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from explorer.lessons.slides import Slide
from explorer.lessons.writer import HEADER, lesson_text, slide_text
from explorer.puzzles.examples import opening_example
from explorer.replay.setup import Setup
from explorer.session.kept import problem_path
from explorer.session.session import Session
from explorer.session.settings import Settings, settings_path
from explorer.storage.saver import Saver
from explorer.storage.store import Store
from explorer.words import Phrase, phrase

TITLE = "Autosave"
UNDOS_KEPT = 10
READ_AT_ONCE = 250_000  # characters; a longer autosave would delay the next start


def autosave_path(store: Store) -> Path:
    return store.home / "autosave.toml"


class _State(NamedTuple):
    own: dict[str, Setup]  # by their names in Kept work
    others: list[Setup]
    undos: list[Setup]
    scene: Slide
    edited: bool
    settings: Settings


class Autosave(Saver):
    def __init__(self, session: Session) -> None:
        self._session, self._store = session, session.store
        self._saved: _State | None = None
        self._own: dict[str, Setup] = {}  # as Kept work has them
        self._written: bytes | None = None  # the autosave, as this window last wrote it
        self._settings: Settings | None = None  # likewise

    @property
    def warning(self) -> Phrase | None:
        return self.failure and phrase("files.no_autosave", cause=self.failure)

    def claim(self) -> None:
        """Have the next round save even if nothing has changed, so that this window comes back."""
        self._saved = None

    def _next_round(self) -> Callable[[], None] | None:
        session, document, course = self._session, self._session.document, self._session.course
        others = [snapshot.setup.own_search for snapshot in document.other_puzzles.values()]
        # A log is not saved, and the step before it has the same problem.
        undos = [step.setup for step in document.undos if not step.setup.log][-UNDOS_KEPT:]
        scene = session.workspace.scene()
        lesson, slide = (session.lessons.safe_source, course.index + 1) if course else ("", 1)
        homework = str(session.homework.file.path) if session.homework else ""
        settings = replace(
            session.settings, lesson=lesson, slide=slide, homework=homework, large_scene=""
        )
        edited = document.changed or bool(scene.rows)
        state = _State({**document.own}, others, undos, scene, edited, settings)
        return None if state == self._saved else partial(self._write, state)

    def _write(self, state: _State) -> None:
        store, settings = self._store, state.settings
        for name, setup in state.own.items():
            if self._own.get(name) != setup:
                store.write(problem_path(store, setup.puzzle, name), lesson_text([Slide(setup)]))
        scene = slide_text(state.scene)
        if len(scene) > READ_AT_ONCE:  # The next start opens it once the window is up.
            puzzle = state.scene.setup.puzzle
            own = (name for name, setup in state.own.items() if setup.puzzle == puzzle)
            large = problem_path(store, puzzle, next(own, None))
            store.write(large, lesson_text([state.scene]))
            settings = replace(settings, large_scene=large.name)
        # A window that has only been looking gives way to one that has edited.
        if state.edited or not self._written or store.read(autosave_path(store)) == self._written:
            store.write(autosave_path(store), data := _text(state, scene).encode(errors="replace"))
            self._written = data
        if settings != self._settings:
            store.write(settings_path(store), settings.text())
            self._settings = settings
        self._saved, self._own = state, state.own


def _text(state: _State, scene: str) -> str:
    """Write the autosave, leaving out the slides that the next start has no time to read."""
    others = [setup for setup in state.others if setup not in state.undos]
    earlier = (slide_text(Slide(setup)) for setup in reversed([*others, *state.undos]))
    slides, room = list[str](), READ_AT_ONCE
    for text in scene, *earlier:
        if len(text) <= room:
            slides.insert(0, text)
            room -= len(text)
    slides = slides or [slide_text(Slide(Setup.usual(opening_example().load())))]
    return "\n".join([f'{HEADER}title = "{TITLE}"\n', *slides])
