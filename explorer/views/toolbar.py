"""The two rows at the top: which puzzle, and what to do with it."""

from explorer.dlx.strategies import strategies_for
from explorer.puzzles import PUZZLES
from explorer.replay.setup import Setup
from explorer.session import commands
from explorer.session.activities import ACTIVITIES
from explorer.session.activities.activity import Activity
from explorer.session.activities.watch import Watch
from explorer.session.commands import Choice
from explorer.shapes import Icon, Layer, Rect, Shape, Text
from explorer.views.memo import remembered
from explorer.views.style import Style
from explorer.views.widgets import Row
from explorer.words import phrase


@remembered
def toolbar(setup: Setup, activity: type[Activity], rect: Rect, style: Style) -> Layer:
    top, bottom = rect.split_top(32, 8)
    shapes = [*_puzzles(setup.puzzle.name, top, style), *_searches(setup, activity, bottom, style)]
    return Layer("toolbar", rect, "page", shapes)


def _puzzles(chosen: str, rect: Rect, style: Style) -> list[Shape]:
    roomy = rect.w > 1130
    row = Row(rect, style, padding=12 if roomy else 9)
    row.shapes.append(Icon(row.take(30).inset(0, 1), "monster", "path", "page"))
    if roomy:
        name = phrase("window.name")
        x = row.take(style.width(name, 19, "bold") + 14).x
        row.shapes.append(Text(x, rect.centre[1], name, 19, font="bold"))
    row.gap = 2
    for puzzle in PUZZLES:
        title = phrase(f"{puzzle}.title")
        row.button(Choice(title, commands.ChoosePuzzle(puzzle), puzzle == chosen), flat=True)
    row.gap = 6
    for key, command in (
        ("help", commands.ShowHelp()),
        ("other_language", commands.ToggleLanguage()),
        ("present", commands.Present()),
        ("view", commands.OpenMenu("view")),
        ("file", commands.OpenMenu("file")),
        ("lessons", commands.OpenMenu("lessons")),
    ):
        row.button(Choice(phrase(f"window.{key}"), command), from_right=True)
    return row.shapes


def _searches(setup: Setup, activity: type[Activity], rect: Rect, style: Style) -> list[Shape]:
    roomy = rect.w > 1250
    row = Row(rect, style, gap=8 if roomy else 6, padding=12 if roomy else 7)
    row.switch(
        [
            Choice(phrase(f"window.cover.{cover}"), commands.SetCover(cover), cover == setup.cover)
            for cover in ("minimum", "exact")
        ]
    )
    row.switch(
        [
            Choice(
                phrase(f"window.strategy.{name}"),
                commands.SetStrategy(name),
                name == setup.strategy,
            )
            for name in strategies_for(setup.cover)
        ]
    )
    mistakes = Choice(phrase("window.mistakes"), commands.OpenMenu("mistakes"), bool(setup.mistake))
    row.button(mistakes, from_right=True)
    offered = (a for a in ACTIVITIES.values() if setup.cover in a.covers and not a.fleeting)
    now = Watch if activity.fleeting else activity
    choices = [
        Choice(phrase(f"window.mode.{a.mode}"), commands.Begin(a), a is now) for a in offered
    ]
    row.switch(choices, from_right=True)
    return row.shapes
