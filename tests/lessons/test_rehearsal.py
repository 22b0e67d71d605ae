import pytest

from explorer.errors import InputError
from explorer.replay.playhead import Playhead
from explorer.session.library import LESSON_READER


def lesson(*slides):
    return "format = 1\n" + "".join(f"[[slide]]\n{slide}\n" for slide in slides)


def searches_run(monkeypatch, slides):
    started, run_to = [], Playhead.run_to
    monkeypatch.setattr(Playhead, "run_to", lambda *given: started.append(1) or run_to(*given))
    LESSON_READER.parse(lesson(*slides), "mine.toml")
    return len(started)


def test_slides_of_one_search_run_it_once(monkeypatch):
    assert searches_run(monkeypatch, ['example = "scott"\nat = "solution 3"'] * 10) == 1


def test_the_work_does_not_grow_with_the_slides(monkeypatch):
    slides = [f'puzzle = "queens"\nproblem = "{n}"\nat = "solution 999"' for n in range(12, 40)]
    assert searches_run(monkeypatch, slides) == 3


def test_a_short_search_is_still_checked_after_a_long_one():
    text = lesson('example = "scott"\nat = "solution 3"', 'example = "knuth"\nat = "solution 2"')
    with pytest.raises(InputError, match=r"mine\.toml:7: .*without reaching"):
        LESSON_READER.parse(text, "mine.toml")
