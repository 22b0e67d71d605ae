"""The sentence about a step, with its badge and buttons."""

import pytest

from explorer.controls.spots import spots
from explorer.dlx.strategies import STRATEGIES
from explorer.replay.mistakes import MISTAKES
from explorer.session.choice import Choice
from explorer.session.explore.activities.state import Caption
from explorer.session.explore.commands.changing import SetStrategy
from explorer.session.explore.commands.playing import Step, ToStart
from explorer.session.explore.commands.teaching import SetMistake
from explorer.shapes import Rect, Text
from explorer.views.bars.caption import caption_line
from explorer.views.text.medium import DESK, PROJECTOR
from explorer.views.text.style import Style
from tests.screens import rough_width
from tests.sessions import do, session_on


def line(caption, presenting=False):
    return caption_line(
        caption,
        Rect(0, 0, 1200, 50),
        Style("en", rough_width, medium=PROJECTOR if presenting else DESK),
    )


def colours(shapes):
    return {shape.words.strip(): shape.colour for shape in shapes if isinstance(shape, Text)}


def test_the_badge_has_the_colour_of_the_step():
    shapes = line(Caption("try", "path", "Try it.", "An aside."))
    assert colours(shapes) == {"try": "path", "Try it.": "ink", "An aside.": "muted"}


def test_a_prune_is_loud():
    assert colours(line(Caption("prune", "prune", "3 + 2 ≥ 5", "Why.")))["3 + 2 ≥ 5"] == "prune"


def test_a_projector_drops_the_badge_and_shows_errors_in_red():
    assert colours(line(Caption("bug", "error", "Wrong."), presenting=True)) == {"Wrong.": "error"}


def test_the_choices_read_from_left_to_right():
    choices = Choice("Back", Step(-1)), Choice("On", Step(1))
    buttons = sorted(
        spots(line(Caption("ask", "focus", "Where?", None, choices))), key=lambda spot: spot.rect.x
    )
    assert [spot.command for spot in buttons] == [Step(-1), Step(1)]


@pytest.mark.parametrize("way", [*map(SetStrategy, STRATEGIES), *map(SetMistake, MISTAKES)])
def test_every_step_has_a_caption_in_each_language(way):
    session = session_on("fano", way, ToStart())
    for _ in range(400):
        sentence = do(session, Step(1)).activity.caption().sentence
        assert sentence.say("en") != sentence.say("zh")
