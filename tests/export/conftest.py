import pytest


@pytest.fixture(autouse=True)
def small_problems_start_no_process(monkeypatch):
    """On a busy machine even a small board would be handed to a worker, which is slow to start."""
    monkeypatch.setattr("explorer.session.explore.answers.AT_ONCE_SECONDS", 1)
