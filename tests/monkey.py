"""Seeded random clicks, keys and resizes against the real loop, on SDL's dummy screen.

python -m tests.monkey [ACTIONS] [FIRST_SEED] [SEEDS]
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import explorer.window  # noqa: F401 (sets SDL's hints before pygame is imported)

import pygame  # isort: skip

from explorer import clock
from explorer.controls.actions import run
from explorer.controls.keys import KEYS
from explorer.controls.spots import spots
from explorer.jobs import Runner
from explorer.puzzles import PUZZLES
from explorer.puzzles.puzzle import Puzzle
from explorer.session.dialogs import FilePicker, Prompt
from explorer.session.explore import answers
from explorer.session.explore.activities import ACTIVITIES, prove
from explorer.session.explore.commands.changing import ChoosePuzzle, SetCover
from explorer.session.explore.commands.teaching import Begin
from explorer.session.library import LESSON_READER
from explorer.session.saving.autosave import autosave_path
from explorer.session.saving.resuming import resume
from explorer.session.session import Session
from explorer.storage.files import DiskStore
from explorer.window.window import Window, start_display
from tests.sessions import do

KEY_NAMES = [*sorted(set(KEYS) - {"ctrl+q"}), "return", "escape", "escape", "delete", "7"]


class Visit(NamedTuple):
    mode: str
    puzzle: Puzzle
    step: int


def act(window, random, folder):
    session, (width, height) = window.app.session, window.window.size
    anywhere = random.randrange(width), random.randrange(height)
    roll = random.random()
    if isinstance(session.dialog, FilePicker):  # never anywhere but in the scratch folder
        session.dialog.enter(folder)
        session.dialog.field.selected = True
        session.dialog.field.insert(random.choice(["a", "b.toml", "scene.toml", "", "no/such"]))
        window.app.keyboard.press(random.choice(["return", "return", "escape"]))
    elif isinstance(session.dialog, Prompt) and roll < 0.7:
        post(pygame.TEXTINPUT, text=random.choice(["3", "12", "2-5", "x", "九", "99999999"]))
        window.turn(0)
        window.app.keyboard.press("return")
    elif roll < 0.4:
        window.app.keyboard.press(random.choice(KEY_NAMES))
    elif roll < 0.85:
        targets = [
            s for s in spots(window.app.display.shapes) if s.command or random.random() < 0.05
        ]
        place = anywhere
        if targets and roll < 0.75:
            place = [
                round(v * window.app.display.picture.zoom)
                for v in random.choice(targets).rect.centre
            ]
        post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
        if random.random() < 0.25:
            post(pygame.MOUSEMOTION, pos=anywhere)
        post(pygame.MOUSEBUTTONUP, pos=place, button=1)
    elif roll < 0.97:
        post(pygame.MOUSEMOTION, pos=anywhere)
        if roll < 0.9:
            post(pygame.MOUSEWHEEL, x=0, y=random.randint(-3, 3))
    else:
        window.window.size = random.randrange(1024, 1921), random.randrange(600, 1081)


def tour(session, stop):
    """Chance alone would seldom get to some puzzles and activities."""
    session.close_dialog()
    run(session, ChoosePuzzle([*PUZZLES][stop % len(PUZZLES)]))
    activity = [*ACTIVITIES.values()][stop % len(ACTIVITIES)]
    if not session.workspace.can_begin(activity):
        run(session, SetCover(activity.covers[0]))
    run(session, Begin(activity))


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


def check_screen(window):
    """Painting only what has changed gives the same pixels as painting everything."""
    screen, display = window.window.get_surface(), window.app.display
    if screen.size == display.canvas.size:
        whole = display.painter.rgb(display.shapes, screen.size)
        assert pygame.image.tobytes(screen, "RGB") == whole


def check_saved(app):
    """The autosave reads back as the scene on show, and a new run stands at the same moment."""
    session, store = app.session, app.session.store
    app.autosave.save_now()
    scene, saved = session.workspace.scene(), store.read_text(autosave_path(store))
    assert LESSON_READER.parse(saved, "autosave.toml", rehearse=False).slides[-1] == scene
    if not session.activity.busy:
        again = Session(scene.setup, session.settings, Runner(), store)
        again.workspace.show(scene)
        assert do(again).workspace.scene() == scene
        assert again.activity.moment.path == session.activity.moment.path


@contextmanager
def steady_time():
    """Time passes by being read, so a slow machine gets as far in a frame as a fast one."""
    ticks = count()
    with (
        patch.object(clock, "now", lambda: next(ticks) * 2e-5),
        patch.object(answers, "AT_ONCE_SECONDS", 1e-4),
        patch.object(answers, "WORKER_SECONDS", 2e-4),
        patch.object(prove, "AT_ONCE_SECONDS", 1e-4),
        patch.object(prove, "WORKER_SECONDS", 2e-4),
    ):
        yield


@steady_time()
def rampage(seed, actions, folder):
    """Returns where it was after each action, which is the same for the same seed."""
    os.environ["DLX_EXPLORER_HOME"] = tempfile.mkdtemp(dir=folder)
    folder = Path(tempfile.mkdtemp(dir=folder))
    start_display()
    session, random, seen = resume(Runner(), DiskStore()), Random(seed), []
    session.folder, session.workspace.random = folder, Random(seed)
    window = Window(session, (1024, 600))
    try:
        for action in range(actions):
            if action % 40:
                act(window, random, folder)
            else:
                tour(session, seed * 10 + action // 40)
            post(pygame.USEREVENT)  # keys are pressed directly, and a real one would wake the loop
            window.turn(random.choice([0.016, 0.1]))
            if not window.app.session.activity.busy and random.random() < 0.1:
                check_screen(window)
                check_saved(window.app)
            seen.append(Visit(session.activity.mode, session.puzzle, session.activity.position))
    finally:
        window.close()
        pygame.display.quit()
    return seen


if __name__ == "__main__":
    given = [*map(int, sys.argv[1:])]
    actions, first, seeds = given + [2000, 1, 5][len(given) :]
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(first, first + seeds):
            visits = rampage(seed, actions, Path(scratch))
            reached = {name for visit in visits for name in (visit.mode, visit.puzzle.name)}
            print(f"seed {seed}: reached", *sorted(reached), flush=True)
