"""The marked line is the one that runs, and it says what the step does."""

import pytest

from explorer.dlx.events import Relink, Unlink
from explorer.dlx.strategies import STRATEGIES
from explorer.lessons.panels import Panel
from explorer.replay.mistakes import MISTAKES
from explorer.session import commands
from explorer.shapes import Box, Text
from explorer.words import LANGUAGES, phrase
from tests.screens import User
from tests.sessions import session_on
from tests.views.reading import drawn

WAYS = {
    **{
        f"{name} on {example}": (example, commands.SetStrategy(name))
        for name in STRATEGIES
        for example in ("knuth", "fano")
    },
    **{name: (bug.example, commands.SetMistake(name)) for name, bug in MISTAKES.items()},
}
# The lines of the steps that have the same one wherever in the search they come.
USUAL = {
    "choose": "choose",
    "bound": "bound",
    "prune": "prune",
    "dead_end": "dead_end",
    "solution": "record",
    "restore": "restore",
    "done": None,
}
SPECIAL = {
    "plain": {"prune": "prune_plain"},
    "best-first": {"solution": "finish"},
    "fewest": {"solution": "report"},
    "leftmost": {"solution": "report", "choose": "choose_leftmost"},
    "unlink-self": {"prune": "prune_plain", "fault": "bug_column_down"},
    "same-order": {"solution": "report", "fault": "bug_uncover_others"},
    "no-overlap": {"prune": "prune_plain", "fault": "unlink_column"},
}


class Reader:
    """Follows the listing by the events alone, as a student would."""

    def __init__(self, setup):
        self.setup, self.fixed = setup, USUAL | SPECIAL.get(setup.mistake or setup.strategy, {})
        self.rows = []  # for each row on the path, the lines that cover and uncover it
        self.chosen = {}  # the column at each depth
        self.last = self.line = None

    def lines(self, event):
        """The line that runs, and the one that called it."""
        if not isinstance(event, Unlink | Relink):
            self.last, self.line = event, self.line_of(event)
            return self.line, None
        if self.last.kind in ("drop", "restore"):
            return self.line, None
        if self.setup.cover == "minimum" and self.setup.mistake != "no-overlap":
            return f"{event.kind}_row", self.line
        is_header = event.node <= self.setup.puzzle.problem.columns
        return f"{event.kind}_{'header' if is_header else 'column'}", self.line

    def line_of(self, event):
        exact = self.setup.cover == "exact"
        if event.kind == "choose" and exact:
            self.chosen[event.depth] = event.column
        match event.kind:
            case "drop":
                return "drop_row" if event.row else "drop_column"
            case "try" if event.forced or event.again:
                self.rows.append(("forced", "restore") if event.forced else ("walk", "walk"))
                return self.rows[-1][0]
            case "try":
                back = "bug_uncover_others" if self.setup.mistake else "uncover_others"
                self.rows.append(("cover_others", back) if exact else ("cover_row", "uncover_row"))
                return "try"
            case "untry":
                self.chosen.pop(len(self.rows), None)
                _, back = self.rows.pop()
                return "queue" if event.fate else back
            case "cover" | "uncover" if self.chosen.get(len(self.rows)) == event.column:
                return f"{event.kind}_chosen"
            case "cover" | "uncover":
                return self.rows[-1][event.kind == "uncover"]
        return self.fixed[event.kind]


def steps(example, way, language="en"):
    """The user at each step of the whole search, with the links as they were before it."""
    session = session_on(
        example, way, commands.SetGrain("link"), commands.ToStart(), commands.Maximise(Panel.CODE)
    )
    session.settings.language = language
    user = User(session)
    while not session.activity.at_end:
        before = session.activity.moment.links.copy()
        yield user.keys("right"), before


def on_bands(user, wanted):
    """The lines of the listing that lie on a box of the wanted kind."""
    bands = [box.rect for box in drawn(user, Box, "code") if wanted(box.fill)]
    lines = [text for text in drawn(user, Text, "code") if text.font.startswith("code")]
    return [t.words for t in lines if any(band.y < t.y < band.bottom for band in bands)]


def running(user):
    return on_bands(user, lambda fill: fill in ("focus", "error"))


def named(name):
    return [phrase(f"code.{name}")] if name else []


@pytest.mark.parametrize("way", WAYS)
def test_each_step_marks_its_own_line_and_the_line_that_called_it(way):
    reader = None
    for user, _ in steps(*WAYS[way]):
        activity = user.session.activity
        reader = reader or Reader(user.session.document.setup)
        line, caller = reader.lines(activity.moment.event)
        where = activity.position, activity.moment.event
        assert running(user) == named(line), where
        # A line with a bug in it stays red.
        calling = [] if caller == "bug_uncover_others" else named(caller)
        assert on_bands(user, lambda fill: fill == "cell") == calling, where


def test_a_column_with_no_row_is_a_dead_end_and_the_mark_moves_on():
    marked = [
        words.say("en")
        for user, _ in steps("knuth", commands.SetStrategy("fewest"))
        if user.session.activity.moment.event.belongs_to("cover")
        for words in running(user)
    ]
    assert marked.count("if c has no row: dead end") == 1
    at = marked.index("if c has no row: dead end")
    assert marked[at - 1] == "c = column with fewest rows"
    assert marked[at + 1] == "uncover them, in reverse"


def test_no_line_is_marked_before_the_first_step():
    assert running(User(session_on("knuth", commands.ToStart()))) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("strategy", "assignments"), [("fewest", 4), ("leftmost", 4), ("bound", 2)]
)
def test_the_marked_assignments_turn_the_links_before_into_the_links_after(
    strategy, assignments, language
):
    executed = set()
    for user, before in steps("knuth", commands.SetStrategy(strategy), language):
        event, after = user.session.activity.moment.event, user.session.activity.moment.links
        if isinstance(event, Unlink | Relink):
            [line] = (words.say(language) for words in running(user))
            names = {"L": before.left, "R": before.right, "U": before.up, "D": before.down}
            names["c" if "[c]" in line else "x"] = event.node
            exec(line, names)
            assert before.differences(after) == [], line
            executed.add(line)
    assert len(executed) == assignments


@pytest.mark.parametrize(
    ("mistake", "line"),
    [
        ("unlink-self", "for every x in n's column:"),
        ("same-order", "uncover them, same order"),
        ("no-overlap", "D[U[x]]=D[x]; U[D[x]]=U[x]"),
    ],
)
def test_the_line_with_the_bug_is_red_from_the_start(mistake, line):
    user = User(session_on("knuth", commands.SetMistake(mistake), commands.ToStart()))
    red = [text.words.say("en") for text in drawn(user, Text, "code") if text.colour == "error"]
    assert red == [line]
