"""What is drawn is true, and fits."""

from itertools import combinations
from math import dist

import pytest

from explorer.controls.spots import spot_at, spots
from explorer.dlx.strategies import STRATEGIES
from explorer.lessons.panels import Panel
from explorer.puzzles import PUZZLES
from explorer.puzzles.examples import examples
from explorer.replay.mistakes import MISTAKES
from explorer.session import commands
from explorer.session.activities.compare import Compare
from explorer.session.activities.predict import Predict
from explorer.session.answers import Answer
from explorer.session.library import SHIPPED_LESSONS
from explorer.shapes import Layer, Line, Rect, Text
from explorer.views.fitting import fit
from explorer.views.panels.code import current_lines, listing
from explorer.window import fonts
from explorer.window.display import Display
from tests.sessions import do, layout_of, session_on, style_of


def shown(session, size=(1440, 900)):
    display = Display(session, size)
    display.refresh(60)
    return display


def flat(shapes):
    for shape in shapes:
        yield from flat(shape.shapes) if isinstance(shape, Layer) else [shape]


def lines(shapes, dx=0, dy=0):
    """The two ends of each line, on the screen."""
    for shape in shapes:
        if isinstance(shape, Layer):
            yield from lines(shape.shapes, *shape.origin)
        elif isinstance(shape, Line):
            yield [(x + dx, y + dy) for x, y in (shape.points[0], shape.points[-1])]


def nearest(boxes, point):
    def gap(box):
        inside = min(max(point[0], box.x), box.right), min(max(point[1], box.y), box.bottom)
        return dist(point, inside)

    return min(boxes, key=lambda x: gap(boxes[x]))


@pytest.mark.parametrize(("name", "cover"), [("knuth", "exact"), ("four-experts", "minimum")])
def test_the_arrows_are_the_pointers(name, cover):
    """Read the picture back: from where each arrow starts and ends, rebuild the pointers."""
    session = session_on(
        name, commands.SetCover(cover), commands.SetGrain("cover"), commands.Maximise(Panel.LINKS)
    )
    while not session.activity.at_end:
        display, links = shown(session), session.activity.moment.links
        boxes = {spot.node: spot.rect for spot in spots(display.shapes) if spot.node is not None}
        arrows = {
            (nearest(boxes, start), nearest(boxes, end)) for start, end in lines(display.shapes)
        }
        pointers = {
            (x, pointer[x])
            for axis in ("row", "column")
            for pointer in links.along(axis)
            for x in boxes
            if links.unlinked[x] != axis and (x or axis == "row")
        }
        assert arrows == pointers
        do(session, commands.Step(1))


@pytest.mark.parametrize(
    "way",
    [*(commands.SetStrategy(s) for s in STRATEGIES), *(commands.SetMistake(m) for m in MISTAKES)],
)
def test_every_step_has_a_line_of_code_and_a_caption(way):
    session = session_on("fano", way, commands.ToStart())
    names = {name for _, name in listing(*session.document.setup[1:])}
    for _ in range(400):
        moment = do(session, commands.Step(1)).activity.moment
        assert (
            moment.event.kind == "done" or current_lines(session.document.setup, moment)[0] in names
        )
        sentence = session.activity.caption().sentence
        assert sentence.say("en") != sentence.say("zh")


def test_pointing_at_a_monster_lights_it_in_the_links():
    session = session_on("camp")
    display = shown(session)
    board = layout_of(display).panels["board"]
    monster = next(
        s for s in spots(display.shapes) if s.columns == (4,) and board.holds(s.rect.centre)
    )
    session.view.pointed = spot_at(display.shapes, monster.rect.centre)
    panels = (shape for shape in shown(session).shapes if isinstance(shape, Layer))
    lit = [
        p.name
        for p in panels
        if any(getattr(s, "fill", "") == "hover_soft" for s in flat(p.shapes))
    ]
    assert lit == ["board", "links"]


def test_the_tree_grows_without_moving():
    session, places = session_on("camp", commands.SetGrain("node")), set()
    while not session.activity.at_end:
        [tree] = (s for s in shown(session).shapes if isinstance(s, Layer) and s.name == "tree")
        edges = {s.points for s in tree.shapes if type(s).__name__ == "Curve"}
        assert places <= edges
        places = edges
        do(session, commands.Step(1))
    assert len(places) == 48


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(1024, 700), (1366, 768), (1920, 1080)])
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_no_button_overlaps_another_and_no_text_is_cut(puzzle, size, language):
    session = session_on(examples(puzzle)[0].name)
    session.settings.language = language
    for given in (
        [],
        [commands.GoTo(12)],
        [commands.ToEnd()],
        [commands.Begin(Compare)],
        [commands.Begin(Predict), commands.ToStart(), commands.Step(1)],
    ):
        display = shown(do(session, *given), size)
        buttons = [spot.rect.inset(0.6) for spot in spots(display.shapes) if spot.command]
        assert [(a, b) for a, b in combinations(buttons, 2) if overlap(a, b)] == []
        assert all(display.picture.bounds.holds((r.right, r.bottom)) for r in buttons)
        assert cut_texts(display) == []


def cut_texts(display):
    scale, cut = display.painter.scale, []
    for shape in flat(display.shapes):
        if isinstance(shape, Text) and shape.room is not None:
            text = style_of(display).say(shape.words)
            fitted, _ = fit(
                text,
                round(shape.size * scale),
                shape.font,
                round(shape.room * scale),
                fonts.pixel_width,
            )
            cut += [text] * (fitted != text)
    return cut


def overlap(a: Rect, b: Rect):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_a_projector_gets_large_captions():
    session = session_on("camp", commands.Present(), commands.SetGrain("cover"))
    while not session.activity.at_end:
        display = shown(session, (1280, 720))
        [bar] = (s for s in display.shapes if isinstance(s, Layer) and s.name == "transport")
        assert max(s.size for s in bar.shapes if isinstance(s, Text)) * display.picture.zoom >= 24
        do(session, commands.Step(7))


def test_a_dense_screen_gets_its_own_pixels():
    display = Display(session_on("camp"), (1024, 700), density=2)
    display.refresh()
    assert (display.pixels().size, display.painter.scale) == ((2048, 1400), 2)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("lesson", SHIPPED_LESSONS.all(), ids=lambda lesson: lesson.name)
def test_no_slide_has_cut_text(lesson, language):
    session = session_on("camp")
    session.settings.language = language
    for index in range(len(lesson.slides)):
        session.open_lesson(lesson, index, finished=True)
        do(session)
        for presenting, size in ((True, (1024, 768)), (True, (1280, 720)), (False, (1024, 700))):
            session.view.presenting = presenting
            assert cut_texts(shown(session, size)) == [], (index + 1, size)


def test_a_count_of_thousands_of_digits_can_be_shown():
    session = session_on("knuth")
    session.document.solver.known = Answer(exact_covers=2**20_000, counted=True)
    assert "3.98e+6020" in [s.words for s in flat(shown(session).shapes) if isinstance(s, Text)]
