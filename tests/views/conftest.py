import pytest


@pytest.fixture
def no_look_ahead(monkeypatch):
    """Looking thousands of nodes ahead is slow, and only the tree has a use for it."""
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_NODES", 1)
