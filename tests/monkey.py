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
from explorer.puzzles import PUZZLES
from explorer.puzzles.puzzle import Puzzle
from explorer.session import answers, commands
from explorer.session.activities import ACTIVITIES, prove
from explorer.session.autosave import resume
from explorer.session.dialogs import FilePicker, Prompt
from explorer.session.jobs import InlineRunner
from explorer.window.app import App, start_display

KEY_NAMES = [*sorted(set(KEYS) - {"ctrl+q"}), "return", "escape", "escape", "delete", "7"]


class Visit(NamedTuple):
    mode: str
    puzzle: Puzzle
    step: int


def act(app, random, folder):
    session, (width, height) = app.session, app.window.size
    anywhere = random.randrange(width), random.randrange(height)
    roll = random.random()
    if isinstance(session.dialog, FilePicker):  # never anywhere but in the scratch folder
        session.dialog.enter(folder)
        session.dialog.field.selected = True
        session.dialog.field.insert(random.choice(["a", "b.toml", "scene.toml", "", "no/such"]))
        app.input.keyboard.press(random.choice(["return", "return", "escape"]))
    elif isinstance(session.dialog, Prompt) and roll < 0.7:
        post(pygame.TEXTINPUT, text=random.choice(["3", "12", "2-5", "x", "九", "99999999"]))
        app.frame(0)
        app.input.keyboard.press("return")
    elif roll < 0.4:
        app.input.keyboard.press(random.choice(KEY_NAMES))
    elif roll < 0.85:
        targets = [s for s in spots(app.display.shapes) if s.command or random.random() < 0.05]
        place = anywhere
        if targets and roll < 0.75:
            place = [
                round(v * app.display.picture.zoom) for v in random.choice(targets).rect.centre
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
        app.window.size = random.randrange(1024, 1921), random.randrange(600, 1081)


def tour(session, stop):
    """Chance alone would seldom get to some puzzles and activities."""
    session.close_dialog()
    run(session, commands.ChoosePuzzle([*PUZZLES][stop % len(PUZZLES)]))
    activity = [*ACTIVITIES.values()][stop % len(ACTIVITIES)]
    if not session.can_begin(activity):
        run(session, commands.SetCover(activity.covers[0]))
    run(session, commands.Begin(activity))


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


def check_screen(app):
    """Painting only what has changed gives the same pixels as painting everything."""
    screen, whole = app.window.get_surface(), app.display.pixels()
    if screen.size == whole.size == app.display.canvas.size:
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")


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
    session, random, seen = resume(InlineRunner()), Random(seed), []
    session.folder, session.random = folder, Random(seed)
    app = App(session, (1024, 600))
    try:
        for action in range(actions):
            if action % 40:
                act(app, random, folder)
            else:
                tour(session, seed * 10 + action // 40)
            post(pygame.USEREVENT)  # keys are pressed directly, and a real one would wake the loop
            app.frame(random.choice([0.016, 0.1]))
            if not app.session.activity.busy and random.random() < 0.1:
                check_screen(app)
            seen.append(Visit(session.activity.mode, session.puzzle, session.activity.position))
    finally:
        app.close()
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
