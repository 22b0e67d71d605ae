import gc

import pytest

from tests.controls.conftest import let_pass  # noqa: F401 (a fixture)
from tests.hosts import MemoryStore


@pytest.fixture(autouse=True)
def collect_garbage_again():
    """An app turns collection off, and a test that kills one never winds it down."""
    yield
    gc.enable()


@pytest.fixture(autouse=True)
def no_look_ahead(monkeypatch):
    """Looking thousands of nodes ahead after each edit is slow, and only the tree needs it."""
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_NODES", 1)


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def second(let_pass):  # noqa: F811
    """Let these apps run for one second, as their loops would."""

    def second(*apps):
        for _ in range(10):
            let_pass(0.1)
            for app in apps:
                app.turn(0.1)
        return apps[0]

    return second
