"""Everything fits, in the real fonts."""

from itertools import combinations

import pytest

from explorer.app.display import Display
from explorer.controls.spots import spots
from explorer.lessons.panels import PANELS, Panel
from explorer.puzzles import PUZZLES
from explorer.puzzles.examples import examples
from explorer.session.explore.activities.compare import Compare
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.looking import Present, TogglePanel
from explorer.session.explore.commands.teaching import Begin
from explorer.session.library import SHIPPED_LESSONS
from explorer.shapes import Layer, Rect, Text
from explorer.views.text.fitting import fit
from explorer.views.widgets import inside
from explorer.window import fonts
from explorer.window.painter import GRAPHICS
from tests.screens import flat
from tests.sessions import do, layout_of, session_on, style_of
from tests.tiers import sweep


def shown(session, size=(1440, 900)):
    display = Display(session, GRAPHICS, size)
    display.refresh(60)
    return display


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("width", "height"), sweep([(1024, 600), (1280, 640), (1366, 768), (1920, 1080)], (1024, 600))
)
@pytest.mark.parametrize("puzzle", sweep(PUZZLES, "monsters", "matrix"))
def test_no_button_overlaps_another_and_no_text_is_cut(puzzle, width, height, language):
    session = session_on(examples(puzzle)[0].name)
    session.settings.language = language
    for given in (
        [],
        [playing.GoTo(12)],
        [playing.ToEnd()],
        [Begin(Prove)],
        [Begin(Compare)],
        [Begin(Predict), playing.ToStart(), playing.Step(1)],
    ):
        display = shown(do(session, *given), (width, height))
        buttons = [spot.rect.inset(0.6) for spot in spots(display.shapes) if spot.command]
        assert [(a, b) for a, b in combinations(buttons, 2) if overlap(a, b)] == []
        assert all(display.picture.bounds.holds((r.right, r.bottom)) for r in buttons)
        assert cut_texts(display) == []


def board_side(session, size):
    display = shown(session, size)
    cells = {spot.cell: spot.rect for spot in spots(display.shapes) if spot.cell}
    return (cells[14, 14].right - cells[0, 0].x) * display.picture.zoom


def test_the_board_comes_first_on_a_small_laptop():
    assert board_side(session_on("heart"), (1280, 640)) == 405
    assert board_side(session_on("heart", Begin(ByHand)), (1280, 640)) == 435


def test_the_memory_leaves_the_board_its_size_and_the_code_eight_lines():
    session = session_on("heart", TogglePanel(Panel.MEMORY))
    panels = layout_of(shown(session, (1280, 640))).panels
    code = inside(panels[Panel.CODE])
    assert board_side(session, (1280, 640)) == 405
    assert panels[Panel.LINKS][2:] == (458, 493)
    assert code.w >= 44 * 0.6 * 12 and code.h >= 8 * 1.3 * 12


@pytest.mark.parametrize("language", sweep(["en", "zh"], "en"))
@pytest.mark.parametrize(
    ("width", "height"), sweep([(1024, 600), (1280, 640), (1920, 1080)], (1024, 600))
)
def test_the_memory_fits_beside_any_other_panels(width, height, language):
    session = session_on("heart", playing.SetGrain("link"), playing.GoTo(30))
    session.settings.language = language
    others = [panel for panel in PANELS if panel is not Panel.MEMORY]
    for chosen in (some for n in range(5) for some in combinations(others, n)):
        session.workspace.view.panels = (*chosen, Panel.MEMORY)
        display = shown(do(session), (width, height))
        rects = layout_of(display).panels
        assert tuple(rects) == session.workspace.view.panels
        assert [(a, b) for a, b in combinations(rects.values(), 2) if overlap(a, b)] == []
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
    session = session_on("camp", Present(), playing.SetGrain("cover"))
    while not session.activity.at_end:
        display = shown(session, (1280, 720))
        [bar] = (s for s in display.shapes if isinstance(s, Layer) and s.name == "transport")
        assert max(s.size for s in bar.shapes if isinstance(s, Text)) * display.picture.zoom >= 24
        do(session, playing.Step(7))


def test_a_dense_screen_gets_its_own_pixels():
    display = Display(session_on("camp"), GRAPHICS, (1024, 700))
    display.canvas = display.canvas._replace(density=2)
    display.refresh()
    assert display.painter.pixels(display.picture.bounds).size == (2048, 1400)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    "lesson",
    sweep(SHIPPED_LESSONS.all(), SHIPPED_LESSONS.all()[0]),
    ids=lambda lesson: lesson.name,
)
def test_no_slide_has_cut_text(lesson, language):
    session = session_on("camp")
    session.settings.language = language
    for index in range(len(lesson.slides)):
        session.workspace.open_lesson(lesson, index, finished=True)
        do(session)
        for presenting, size in ((True, (1024, 768)), (True, (1280, 720)), (False, (1024, 600))):
            session.present(presenting)
            assert cut_texts(shown(session, size)) == [], (index + 1, size)
