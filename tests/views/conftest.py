import pytest


@pytest.fixture(autouse=True)
def no_worker_process(monkeypatch):
    """Start no background solver. A test that needs its answer uses the `Runner`."""
    monkeypatch.setattr("explorer.jobs.Runner.in_process", lambda *_: None)


@pytest.fixture
def no_look_ahead(monkeypatch):
    """Looking thousands of nodes ahead is slow, and only the tree has a use for it."""
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_NODES", 1)
