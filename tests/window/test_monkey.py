import pytest

from explorer.puzzles import PUZZLES
from explorer.session.explore.activities import ACTIVITIES
from tests.monkey import rampage


@pytest.fixture(autouse=True)
def dummy_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.mark.slow
def test_random_input_raises_nothing(tmp_path):
    visits = [visit for seed in (1, 2, 3) for visit in rampage(seed, 400, tmp_path)]
    assert {visit.puzzle.name for visit in visits} == set(PUZZLES)
    assert {visit.mode for visit in visits} == set(ACTIVITIES)


@pytest.mark.slow
def test_the_same_seed_reaches_the_same_states(tmp_path):
    assert rampage(4, 80, tmp_path) == rampage(4, 80, tmp_path)
