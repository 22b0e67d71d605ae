"""Building the matrix, a column and then a row at a time."""

from explorer.puzzles.marks import Marks
from explorer.session.explore.activities.build import Build
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.activities.wire import Wire
from explorer.session.explore.commands.playing import Step
from explorer.session.explore.commands.teaching import Begin
from tests.session.matrices import TRIANGLE, on_matrix
from tests.sessions import caption, do


def test_the_columns_come_first_and_then_the_rows():
    session = on_matrix(TRIANGLE, "bound", Begin(Build))
    built = [do(session, Step(1)).activity.built for _ in range(7)]
    assert built == [(1, 0), (2, 0), (3, 0), (3, 1), (3, 2), (3, 3), (3, 3)]
    assert caption(session) == "Row 3 has a 1 under A, C."
    offers = [choice.command for choice in session.activity.caption().choices]
    assert offers == [Begin(Wire), Begin(Watch)]


def test_skipping_the_columns_leads_to_the_first_row():
    session = on_matrix(TRIANGLE, "bound", Begin(Build), Step(2))
    assert session.activity.marks() == Marks(column=2)
    [skip] = session.activity.caption().choices
    assert do(session, skip.command).activity.marks() == Marks(path=(1,))
