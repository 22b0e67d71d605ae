import pytest

from explorer.errors import notes_to


@pytest.fixture
def notes():
    """The notes that reading has reported so far."""
    heard = []
    with notes_to(heard.append):
        yield heard
