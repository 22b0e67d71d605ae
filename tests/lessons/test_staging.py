"""The keys with which a teacher's own slide points things out and keeps things back."""

import pytest

from explorer.app.display import Display
from explorer.errors import InputError
from explorer.lessons.highlights import Lights
from explorer.lessons.panels import Panel
from explorer.lessons.writer import lesson_text
from explorer.session.explore.commands.changing import SetStrategy
from explorer.session.explore.commands.teaching import Click, Reveal
from explorer.session.framing import frame_of
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.shapes import Text
from explorer.window.painter import GRAPHICS
from tests.lessons.projector import painted
from tests.screens import User, flat
from tests.sessions import caption, do, layout_of, session_on, session_with

ASKS = 'question = "Which?"\nanswer = "These."'


def lesson(*keys, problem='example = "knuth"'):
    return LESSON_READER.parse("\n".join(["format = 1", "[[slide]]", problem, *keys]), "own.toml")


def showing(*keys, **problem):
    session = session_on("knuth")
    session.workspace.open_lesson(lesson(*keys, **problem))
    return do(session)


def projected(session):
    session.present(True)
    display = Display(session, GRAPHICS, (1280, 720))
    display.refresh(60)
    return display


def test_a_column_is_named_or_numbered():
    names = '["row 2", "column C", "column 1", "column #7", "node 0", "solution 1", "cell 1 3"]'
    [slide] = lesson(f"light = {names}").slides
    assert slide.staging.light == Lights((2,), (3, 1, 7), (0,), (1,), (0, 2))


def test_a_name_that_is_a_number_is_a_name_first():
    problem = 'puzzle = "matrix"\nproblem = "a 7 1\\na 7\\n1\\n"'
    [slide] = lesson('light = ["column 1", "column #1"]', problem=problem).slides
    assert [*map(slide.setup.puzzle.column_label, slide.staging.light.columns)] == ["1", "a"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('light = ["row 7"]', '"row 7", which this problem does not have'),
        ('light = ["row 0"]', '"row 0", which'),
        ('light = ["node 24"]', '"node 24", which'),
        ('answer_light = ["column Z"]', '"column Z", which'),
        ('light = ["rows 1"]', 'Write it as "row 2"'),
        ('light = ["column "]', 'Write it as "row 2"'),
        ("light = [1]", "list of texts"),
        ('light = "row 1"', "list of texts"),
        ('grid = ["A Z"]', '"column Z", which'),
        ('grid = [""]', "1 to 20 names"),
    ],
)
def test_a_mistake_is_reported_with_its_line(line, complaint):
    with pytest.raises(InputError) as caught:
        lesson(line)
    assert complaint in caught.value.say("en") and caught.value.line == 4


def test_a_list_too_long_to_read_is_refused():
    with pytest.raises(InputError) as caught:
        lesson("one_list = true", problem='example = "heart"')
    assert "up to 8 columns" in caught.value.say("en")


def test_what_is_written_reads_back():
    slides = [slide for each in SHIPPED_LESSONS.all() for slide in each.slides]
    again = LESSON_READER.parse(lesson_text(slides), "all.toml", rehearse=False).slides
    assert [slide.staging for slide in again] == [slide.staging for slide in slides]


def test_the_answers_lights_replace_the_first_and_go_with_the_slide():
    session = showing(ASKS, 'light = ["row 2"]', 'answer_light = ["row 1", "row 4"]')
    assert frame_of(session).marks.lit_rows == {2}
    assert frame_of(do(session, Reveal())).marks.lit_rows == {1, 4}
    assert frame_of(do(session, SetStrategy("leftmost"))).marks.lit_rows == set()


def test_only_the_last_caption_is_hushed():
    session = showing(ASKS, "hush = true", 'until = "step 2"')

    def said(*given):
        return frame_of(do(session, *given)).activity.caption.sentence.say("en")

    assert said(Click(1)) == caption(session)
    assert said(Click(1)) == "Think it over. The answer comes next."
    assert said(Click(1)) == caption(session)


def test_larger_text_takes_only_the_room_that_it_needs():
    session = showing('title = "Short"', 'text = "A few words."', 'panels = ["board"]')
    usual = layout_of(projected(session)).panels[Panel.BOARD]
    session.settings.text_size = 1.5
    larger = layout_of(projected(session)).panels[Panel.BOARD]
    assert min(larger[2:]) > 0.97 * min(usual[2:])


def test_a_text_too_long_for_any_card_scrolls():
    session = showing(f'text = "{"word " * 900}"')
    assert "↓ more" in [text for text, _, _ in painted(projected(session))]


@pytest.mark.parametrize(
    "example",
    [
        "langford",
        *(
            pytest.param(name, marks=pytest.mark.slow)
            for name in ("heart", "full", "scott", "sudoku-hard", "queens-8")
        ),
    ],
)
@pytest.mark.parametrize("panels", ['"board", "links"', '"tree", "code"', '"links", "memory"'])
def test_a_teachers_own_slide_has_no_specks(example, panels):
    keys = ASKS, 'at = "step 40"', f"panels = [{panels}]"
    session = showing(*keys, problem=f'example = "{example}"')
    assert [text for text, _, pixels in painted(projected(session)) if pixels < 18] == []
    session.document.solver.cancel()


def test_a_bound_can_be_counted_off_on_the_board():
    session = showing('at = "prune 7"', 'text = "So."', problem='example = "six-by-six"')
    event, board = session.activity.moment.event, User(session).layer(Panel.BOARD)
    counts = [s.words for s in flat([board]) if isinstance(s, Text) and s.colour == "on_colour"]
    assert (event.used, event.needed) == (3, 3)
    assert counts[-6:] == ["+1", "+1", "+1", *map(str, sorted(session.activity.moment.path))]


def test_long_names_are_whole_on_the_board():
    names = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    rows = [" ".join(names[n : n + 2]) for n in range(7)]
    session = session_with("\n".join([" ".join(names), *rows]), puzzle="matrix")
    session.workspace.view.panels = Panel.BOARD, Panel.CODE
    display = Display(session, GRAPHICS, (1280, 640))
    display.refresh(60)
    assert {(name, name, 12) for name in names} <= {*painted(display)}
