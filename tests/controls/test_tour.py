"""Space plays the tour, and the user can take over at any step."""

from math import inf

import pytest

from explorer.controls.actions import run
from explorer.puzzles.examples import example
from explorer.replay.tour import walk
from explorer.replay.tour.plan import tour
from explorer.session import commands
from explorer.session.edit.commands import AskTourLesson
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.commands import changing, playing, teaching
from explorer.session.explore.commands.menus import OpenMenu
from explorer.session.framing import frame_of
from explorer.session.library import LESSON_READER
from explorer.session.settings import Settings
from tests.screens import User
from tests.sessions import do, finish_task, session_on, session_with

TICK = 0.05


@pytest.fixture
def session():
    return session_with(example("camp").load().text())


def play(session, seconds=130, until=lambda tour: False):
    """Let time pass. Return the step and the caption of each tick."""
    seen = []
    while session.workspace.player.playing and len(seen) * TICK < seconds:
        session.advance(TICK, inf)
        frame = frame_of(session)
        seen.append((frame.moment.position, frame.activity.caption.sentence))
        if frame.tour and until(frame.tour):
            break
    return seen


def started(session, seconds=130, **until):
    run(session, playing.Play())
    return play(session, seconds, **until)


def in_hurry(tour):
    return tour.chapter.kind == "hurry" and tour.seconds > 0.2


def test_space_shows_every_beat_in_order_for_as_long_as_was_planned(session):
    chapters, seen = [*tour(session.document.setup)], started(session)
    steps = [step for step, _ in seen]
    assert steps == sorted(steps) and session.activity.at_end
    beats = [(b.step, b.line) for c in chapters if c.kind != "hurry" for b in c.beats]
    assert [each for each in dict.fromkeys(seen) if each in beats] == [*dict.fromkeys(beats)]
    assert len(seen) * TICK == pytest.approx(sum(c.seconds for c in chapters), abs=1)


def test_the_tour_starts_at_once_and_says_so_if_it_has_to_wait_for_its_plan():
    session = session_on("camp")
    assert started(session, 0.2)[-1][1].key == "monsters.build_start"
    play(session, 90)
    assert frame_of(session).activity.caption.aside.key == "window.looking_ahead"
    assert not session.hurrying
    rest = [*tour(session.document.setup)][len(session.guide.chapters) :]
    session.runner.catch_up()
    assert len(play(session)) * TICK == pytest.approx(sum(c.seconds for c in rest), abs=0.4)


def test_the_tour_ends_even_if_its_job_fails():
    session = session_on("camp")
    started(session, 1)
    session.runner.waiting.pop()[0].carry_out(lambda: 1 / 0)
    play(session)
    assert session.activity.at_end


@pytest.mark.parametrize("until", [lambda tour: tour.chapter.kind == "dive", in_hurry])
def test_a_step_takes_over_at_that_very_step_and_space_goes_on(session, until):
    *_, (step, _) = started(session, until=until)
    frame = frame_of(do(session, playing.Step(1)))
    assert (frame.moment.position, frame.motion.playing, frame.tour) == (step + 1, False, None)
    rest = [position for position, _ in started(session)]
    assert step + 1 <= rest[0] < step + 100 and rest == sorted(rest) and session.activity.at_end


def test_a_change_of_speed_takes_over_at_that_very_step_and_is_remembered(session):
    *_, (step, _) = started(session, until=in_hurry)
    run(session, playing.ChangeSpeed(-1))
    assert [*dict.fromkeys(position for position, _ in play(session, 1.2))][-1] in (
        step + 2,
        step + 3,
    )
    again = Settings.parse(session.settings.text().encode())
    assert (again.auto_speed, again.speed, frame_of(session).tour) == (False, 2, None)
    user = User(session).click(command=OpenMenu("speed")).click(command=playing.SetSpeed(None))
    assert "Auto" in user.texts("transport")


@pytest.mark.parametrize(("speed", "auto"), [(4, True), (8, False)])
def test_the_usual_speed_of_version_1_becomes_auto(speed, auto):
    assert Settings.parse(f"format = 1\nspeed = {speed}".encode()).auto_speed == auto


def test_a_pause_keeps_the_words_and_the_place(session):
    *_, last = started(session, 11)
    do(session, playing.Play()).advance(30, inf)
    assert frame_of(session).activity.caption.sentence == last[1]
    assert started(session, TICK) == [last]


def test_chapters_are_skipped_and_played_again_by_key_and_on_the_scrubber(session):
    started(session, 3)
    user, chapters = User(session), session.guide.chapters

    def chapter():
        return frame_of(session).tour.number

    assert [user.keys(key) and chapter() for key in "]]["] == [1, 2, 1]
    play(session, 2)
    assert (user.keys("[") and chapter(), session.activity.position) == (
        1,
        chapters[1].beats[0].step,
    )
    user.click(command=playing.GoToChapter(len(chapters) - 1))
    assert session.activity.at_end and teaching.Begin(Prove) in offers(session)


def offers(session):
    return [choice.command for choice in frame_of(session).activity.caption.choices]


def test_a_search_that_is_too_long_offers_reduce_and_the_proof_and_can_go_on(monkeypatch):
    monkeypatch.setattr(walk, "MOST_NODES", 500)
    session = session_with("1 29\n" + " 0 0 ".join(["1 1 1"] * 6) + " 0\n1 2", strategy="plain")
    started(session)
    assert offers(session) == [playing.TourStrategy("reduce"), teaching.Begin(Prove)]
    assert (len(frame_of(session).marks.groups), session.activity.at_end) == (6, False)
    assert do(session, playing.Play()).activity.at_end
    run(session, playing.TourStrategy("reduce"))
    assert play(session)[-1][1].say("en").startswith("The least is 12 shots")


def test_an_edit_ends_the_tour_and_its_job():
    session = session_on("camp")
    started(session, 1)
    [(job, _)] = session.runner.waiting[-1:]
    do(session, changing.Press((0, 0))).advance(TICK, inf)
    assert (frame_of(session).tour, session.workspace.player.playing, job.cancelled) == (
        None,
        False,
        True,
    )


@pytest.mark.parametrize(
    "given", [teaching.OpenLesson("pruning"), teaching.SetMistake("same-order")]
)
def test_a_slide_and_a_mistake_play_step_by_step(session, given):
    do(session, given, playing.SetGrain("link"), playing.ToStart())
    assert [*dict.fromkeys(step for step, _ in started(session, 0.6))] == [1, 2, 3]


def test_a_lesson_of_the_tour_opens_in_the_editor_with_a_slide_for_each_chapter(session, tmp_path):
    session.folder, chapters = tmp_path, [*tour(session.document.setup)]
    user = User(session).click(command=OpenMenu("lessons")).click(command=AskTourLesson())
    finish_task(do(user.session, commands.Accept()))
    slides = LESSON_READER.read(tmp_path / "tour.toml").slides
    assert session.editor.lesson.slides == slides
    assert [slide.text for slide in slides] == [(c.text("en"), c.text("zh")) for c in chapters]
    for number, chapter in enumerate(chapters):
        session.workspace.open_lesson(session.editor.lesson, number)
        assert chapter.first <= do(session).activity.position <= chapter.last
