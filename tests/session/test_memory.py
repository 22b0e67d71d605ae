"""What each step changed, against copies of the arrays taken from a run of the bare engine."""

from itertools import islice
from random import Random

import pytest

from explorer.dlx.events import GRAINS
from explorer.dlx.strategies import STRATEGIES
from explorer.lessons.panels import Panel
from explorer.replay import changes
from explorer.replay.mistakes import MISTAKES
from explorer.replay.writes import Write, writes
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.looking import Maximise
from explorer.session.framing import frame_of
from tests.sessions import do, session_on
from tests.tiers import quick_sample

SEARCHES = [
    *((strategy, None) for strategy in STRATEGIES),
    *((bug.strategy, name) for name, bug in MISTAKES.items()),
]


def cells(links):
    lists = links.left, links.right, links.up, links.down, links.column, links.size
    return {
        (name, x): value
        for name, values in zip("LRUDCS", lists, strict=True)
        for x, value in enumerate(values)
    }


def copies(setup):
    """The cells after each link step."""
    run = setup.run_on(setup.build_links().copy())
    return [cells(run.links), *(cells(run.links) for _ in islice(run.explore(), 3000))]


def difference(old, new):
    return {Write(*cell, old[cell], new[cell]) for cell in new if old[cell] != new[cell]}


def marked(session):
    frame = frame_of(session)
    found = (
        frame.view.memory.changes.at(*cell, v) for cell, v in cells(frame.moment.links).items()
    )
    made = {*filter(None, found)}
    assert frame.view.memory.changes.cells == len(made)
    assert frame.view.memory.changes.nodes == sorted({write.node for write in made})
    return made


def searching(strategy, mistake, grain):
    exact = STRATEGIES[strategy].rules.rows_clash
    name = MISTAKES[mistake].example if mistake else "tangle" if exact else "ten-experts"
    session = session_on(name)
    session.workspace.change(session.document.setup._replace(strategy=strategy, mistake=mistake))
    return do(session, Maximise(Panel.MEMORY), playing.SetGrain(grain))


SWEEP = quick_sample(((*search, grain) for grain in GRAINS for search in SEARCHES), 4)


@pytest.mark.parametrize(("strategy", "mistake", "grain"), SWEEP)
def test_a_step_has_its_own_writes_however_it_is_reached(strategy, mistake, grain, monkeypatch):
    monkeypatch.setattr(changes, "_CHUNK", 7)
    session = searching(strategy, mistake, grain)
    truth, before, forward = copies(session.document.setup), 0, [marked(session)]
    while not session.activity.at_end and len(forward) < 200:
        now = do(session, playing.Step(1)).activity.moment.position
        made, before, old = marked(session), now, truth[before]
        assert all(write.old == old[write[:2]] for write in made)
        assert {write for write in made if write.old != write.new} == difference(old, truth[now])
        forward.append(made)
    assert any(forward)
    for step in Random(1).choices(range(1, len(forward)), k=15):
        assert marked(do(session, playing.GoTo(step))) == forward[step]
        assert marked(do(session, playing.Step(-1))) == forward[step - 1]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_sound_links_tell_the_old_values_by_themselves(strategy):
    setup = searching(strategy, None, "link").document.setup
    run = setup.run_on(setup.build_links().copy())
    old = cells(run.links)
    for event in islice(run.explore(), 600):
        new, made = cells(run.links), writes(event, run.links)
        assert {write for write in made if write.old != write.new} == difference(old, new)
        old = new


def test_a_link_keeps_its_writes_when_the_grain_becomes_coarser():
    session = do(searching("fewest", None, "link"), playing.GoTo(4))
    made = marked(session)
    assert len(made) == 3
    assert marked(do(session, playing.SetGrain("node"))) == made


def test_nothing_is_worked_out_while_the_panel_is_hidden():
    assert frame_of(session_on("camp", playing.GoTo(9))).view.memory.changes is None
