import pytest


@pytest.fixture
def no_work_ahead(monkeypatch):
    """Skip the slow look ahead and the background solver, for panels that show neither."""
    monkeypatch.setattr("explorer.replay.timeline.SCOUT_NODES", 1)
    monkeypatch.setattr("explorer.session.jobs.Runner.in_process", lambda *_: None)
