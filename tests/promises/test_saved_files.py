"""Whatever a user saved with the release opens whole."""

import json
import os
import shutil
from pathlib import Path

import pytest

from explorer.session import commands
from explorer.session.explore.commands.changing import ChoosePuzzle, Undo
from explorer.session.explore.commands.teaching import TurnSlide
from tests.promises.samples import RELEASED, recorded
from tests.sessions import do, finish_task, resumed

# All contact with the program's internals is in these functions. When the internals change, change
# these, and never the samples.


def opened(path=None):
    """The program as it starts, and then with a file opened."""
    session = resumed()
    return finish_task(do(session, commands.OpenFile(path))) if path else session


def undo(session):
    return do(session, Undo())


def switch_to(session, puzzle):
    return do(session, ChoosePuzzle(puzzle))


def next_slide(session):
    return do(session, TurnSlide(1))


def shown(session):
    activity, setup, course = session.activity, session.document.setup, session.course
    event = activity.moment.event
    session.document.solver.cancel()  # or a slow machine starts a process for it
    seen = {
        "complaint": (session.dialog or session.notices.notice)
        and repr(session.dialog or session.notices.notice),
        "puzzle": setup.puzzle.name,
        "text": setup.puzzle.text(),
        "strategy": setup.strategy,
        "mistake": setup.mistake,
        "mode": activity.mode,
        "grain": session.document.grain,
        "panels": session.chosen_panels(),
        "step": activity.position,
        "event": event and ({"kind": "fault"} if event.kind == "fault" else event.as_dict()),
        "path": activity.moment.path,
        "rival": activity.rival.strategy if activity.mode == "compare" else None,
        "chosen": activity.chosen if activity.mode == "hand" else None,
        "lesson": course and course.lesson.name,
        "slide": course and course.index + 1,
        "words": course and {"en": course.slide.text.en, "zh": course.slide.text.zh},
    }
    seen |= {name: getattr(session.settings, name) for name in SETTINGS}
    return json.loads(json.dumps(seen))


# The tests.

SCENES, LESSON, HOME = map(recorded, ("scenes", "lesson", "home"))
SETTINGS = ("language", "theme", "text_size", "reduced_motion", "speed", "density")


def assert_shows(session, released):
    seen = shown(session)
    assert seen["complaint"] is None
    assert {key: seen[key] for key in released} == released


@pytest.fixture
def home():
    """The released autosave and settings, where the program looks for them."""
    return Path(shutil.copytree(RELEASED / "home", os.environ["DLX_EXPLORER_HOME"]))


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_opens_as_it_did_in_the_release(name):
    assert_shows(opened(RELEASED / "scenes" / f"{name}.toml"), SCENES[name])


def test_a_lesson_opens_with_every_slide():
    first, *others = LESSON
    session = opened(RELEASED / "lesson.toml")
    assert_shows(session, first)
    for slide in others:
        assert_shows(next_slide(session), slide)


def test_the_autosaved_scene_comes_back(home):
    assert_shows(opened(), HOME["scene"])


def test_the_settings_and_the_open_lesson_come_back(home):
    assert_shows(opened(), HOME["settings"])


def test_a_teachers_own_open_lesson_comes_back(home, tmp_path):
    """The release names such a lesson by its full path, which a sample cannot hold."""
    lesson = shutil.copy(RELEASED / "lesson.toml", tmp_path / "第一课.toml")
    settings = home / "settings.toml"
    path = json.dumps(str(lesson), ensure_ascii=False)
    settings.write_text(settings.read_text("utf-8").replace('"pruning"', path), "utf-8")
    assert_shows(opened(), {"lesson": "第一课", "slide": 3, "words": LESSON[2]["words"]})


def test_every_autosaved_undo_step_comes_back(home):
    session = opened()
    for problem in HOME["undos"]:
        assert_shows(undo(session), problem)


@pytest.mark.parametrize("puzzle", HOME["puzzles"])
def test_the_work_on_another_puzzle_comes_back(home, puzzle):
    assert_shows(switch_to(opened(), puzzle), HOME["puzzles"][puzzle])
