"""Menus, messages, prompts and progress."""

import pytest

from explorer.controls.spots import spot_at, spots
from explorer.session import commands
from explorer.session.choice import Choice
from explorer.session.dialogs import Field, Menu, Message, Prompt, Task
from explorer.session.explore.commands.changing import Clear
from explorer.session.explore.commands.playing import GoTo
from explorer.shapes import Box, Icon, Rect, Text
from explorer.views.front.dialogs import dialog
from explorer.views.text.style import Style
from explorer.words import spell
from tests.screens import flat, rough_width


def shapes_of(shown):
    return [*flat(dialog(shown, None, Rect(0, 0, 1440, 900), None, Style("en", rough_width)))]


def colours(shown):
    return {spell(s.words, "en"): s.colour for s in shapes_of(shown) if isinstance(s, Text)}


def buttons(shown):
    return [spot.command for spot in spots(shapes_of(shown)) if spot.command]


def test_only_the_checked_item_has_a_tick():
    shapes = shapes_of(Menu([Choice(f"Item {n}", GoTo(n), n == 1) for n in range(3)]))
    [tick] = (s for s in shapes if isinstance(s, Icon) and s.name == "check")
    assert spot_at(shapes, tick.rect.centre).command == GoTo(1)


@pytest.mark.parametrize(
    ("place", "shown", "hidden"),
    [({}, 0, 99), ({"first": 40}, 40, 39), ({"first": 500}, 99, 0), ({"current": 70}, 70, 71)],
)
def test_a_long_menu_scrolls(place, shown, hidden):
    menu = Menu([Choice(f"Item {n}", GoTo(n)) for n in range(100)], **place)
    assert GoTo(shown) in buttons(menu)
    assert GoTo(hidden) not in buttons(menu)


def test_a_message_is_red_only_for_an_error():
    assert colours(Message("Title", "Text.")) == {"Title": "ink", "Text.": "ink", "OK": "focus"}
    assert colours(Message("Title", "Text.", is_error=True))["Title"] == "error"


def test_a_message_with_a_choice_can_be_cancelled():
    message = Message("Title", "Text.", (Choice("Empty it", Clear()),))
    assert [*colours(message)] == ["Title", "Text.", "Cancel", "Empty it"]
    assert {*buttons(message)} == {Clear(), commands.Close()}


def test_an_error_takes_the_place_of_a_prompts_advice():
    prompt = Prompt("Title", "Advice.", print, Field.holding("typed"))
    assert colours(prompt).items() >= {"Advice.": "muted", "typed": "ink"}.items()
    prompt.error = "No good."
    assert colours(prompt)["No good."] == "error"
    assert "Advice." not in colours(prompt)


def test_what_an_input_method_is_composing_shows_at_the_caret():
    assert "abnicd" in colours(Prompt("Title", "", print, Field("abcd", 2, composing="ni")))


def test_a_task_fills_its_share_of_the_bar():
    assert "Working…" in colours(Task("Title", iter([])))
    boxes = [s for s in shapes_of(Task("Title", iter([]), 0.25)) if isinstance(s, Box)]
    widths = {box.fill: box.rect.w for box in boxes}
    assert widths["focus"] / widths["border"] == 0.25
