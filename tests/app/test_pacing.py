"""Every picture that reaches the host is of one step, however slow the machine is."""

from functools import partial
from itertools import pairwise

import pytest

from explorer import clock
from explorer.app.loop import App
from explorer.session.explore.commands.playing import SetGrain, Step, ToEnd, ToStart
from explorer.shapes import Layer, Pane
from explorer.views import screen
from tests.hosts import PlainHost
from tests.screens import User, flat
from tests.sessions import do, session_on

PANEL = 0.007  # seconds to draw one, so that a turn has time for no second


class Watcher(PlainHost):
    def __init__(self):
        super().__init__((1440, 900))
        self.pictures = []

    def show(self, display):
        self.pictures.append(reading(display.shapes))


def reading(shapes):
    """The shapes of each panel and of the bar."""
    layers = (shape for shape in shapes if isinstance(shape, Layer) and shape.name != "toolbar")
    return {layer.name: [s for s in flat([layer]) if type(s) is not Pane] for layer in layers}


def step_in(picture):
    """The number in the bar's counter."""
    words = (getattr(shape, "words", None) for shape in picture["transport"])
    [counter] = (w for w in words if getattr(w, "key", "") == "window.step_of")
    return dict(counter.values)["step"]


def knuth():
    session = session_on("knuth", SetGrain("link"), ToEnd(), ToStart())
    session.settings.choose_speed(60)
    session.settings.reduced_motion = True
    return session


@pytest.fixture
def app(monkeypatch, let_pass, store):
    """Knuth's example at 60 steps a second, on a machine that cannot keep up."""

    def slowly(*given, draw=screen.draw_panel):
        let_pass(PANEL)
        return draw(*given)

    monkeypatch.setattr(screen, "draw_panel", slowly)
    session = knuth()
    session.store = store
    app = App(session, Watcher())
    app.turn(0, [partial(app.keyboard.press, "space")])
    return app


def play(app):
    """Take turns until all is at rest, and return how long each took."""
    times = []
    while not app.resting:
        started = clock.now()
        app.turn(1 / 60)
        times.append(clock.now() - started)
    return times


def test_steps_are_dropped_and_all_panels_show_the_step_that_the_bar_names(app):
    play(app)
    steps = [step_in(picture) for picture in app.host.pictures]
    assert steps == sorted(steps) and steps[-1] == app.session.activity.length
    assert len(steps) > 10 and max(b - a for a, b in pairwise(steps)) > 1

    user, stills = User(knuth()), []  # This one steps by hand, and draws each picture at once.
    while len(stills) <= steps[-1]:
        stills.append(reading(user.wait().screen.shapes))
        do(user.session, Step(1))
    for step, picture in zip(steps, app.host.pictures, strict=True):
        still = stills[step]
        assert picture.keys() == still.keys() >= {"board", "links", "tree", "code"}
        for name in picture.keys() - {"transport"}:
            assert picture[name] == still[name], (step, name)
        assert words_in(picture["transport"]) == words_in(still["transport"])


def words_in(shapes):
    return [shape.words for shape in shapes if hasattr(shape, "words")]


def test_a_picture_is_spread_over_short_turns(app):
    assert max(play(app)) == pytest.approx(PANEL)


def test_the_loop_does_not_sleep_on_half_a_picture(app):
    shown = len(app.host.pictures)
    app.turn(1 / 60)
    assert (len(app.host.pictures), app.pause_after(clock.now())) == (shown, 0)


@pytest.mark.parametrize("turns", range(1, 7))
def test_a_key_is_answered_in_its_own_turn_and_no_older_picture_follows(app, turns):
    for _ in range(turns):
        app.turn(0.1)
    app.host.pictures.clear()
    app.turn(0, [partial(app.keyboard.press, "home")])
    assert [step_in(picture) for picture in app.host.pictures] == [0]
    play(app)
    assert {step_in(picture) for picture in app.host.pictures} == {0}


def test_drawing_leaves_a_hurry_most_of_the_time(app, monkeypatch, let_pass):
    searched = []

    def search_without_end(seconds, deadline):
        searched.append(deadline - clock.now())
        let_pass(searched[-1])
        return True

    monkeypatch.setattr(app.session, "advance", search_without_end)
    monkeypatch.setattr(type(app.session), "hurrying", True)
    began = clock.now()
    for _ in range(100):
        app.turn(0.01)
    assert sum(searched) > 2 / 3 * (clock.now() - began)
    assert len(app.host.pictures) > 5
