"""After any run of input, what is written reads back as the same state."""

from random import Random

import pytest

from explorer.controls.actions import activate
from explorer.controls.keys import KEYS
from explorer.controls.spots import spots
from explorer.session.dialogs import Menu, Prompt
from tests.hosts import start
from tests.monkey import check_saved, steady_time, tour

USUAL_KEYS = ["end", "right", "right", "s", "p", "a", "1", "2", "3", "4"]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 24))]
)
@steady_time()
def test_what_is_written_reads_back_as_the_same_state(store, seed):
    app, random = start(store), Random(seed)
    session, session.workspace.random = app.session, Random(seed)
    for action in range(80):
        roll = random.random()
        if action % 16 == 0:
            tour(session, seed * 5 + action // 16)
        elif isinstance(session.dialog, Menu):
            app.keyboard.press("home")
            for key in *["down"] * random.randrange(12), "return":
                app.keyboard.press(key)
        elif roll < 0.6:
            app.keyboard.press(random.choice(USUAL_KEYS if roll < 0.35 else sorted(KEYS)))
        elif buttons := [spot for spot in spots(app.display.shapes) if spot.command or spot.cell]:
            spot = random.choice(buttons)
            if spot.command:
                activate(session, spot.command)
            else:
                app.mouse.press([side * app.display.picture.zoom for side in spot.rect.centre])
                app.mouse.release()
        if isinstance(session.dialog, Prompt):
            session.close_dialog()
        app.turn(0.1, [lambda: None])
        check_saved(app)
