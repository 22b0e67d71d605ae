"""The sentence for each step names the right rows, columns and numbers."""

import pytest

from explorer.replay.narration import describe, node_name, some
from explorer.replay.timeline import Timeline
from explorer.words import phrase
from tests.replay.timelines import at
from tests.session.matrices import PAIRS, STUCK, TRIANGLE, setup_of


@pytest.mark.parametrize(
    ("text", "strategy", "counted", "number", "words"),
    [
        (PAIRS, "leftmost", "choose", 1, "column A, the leftmost one left. It has 2 rows."),
        (
            PAIRS,
            "leftmost",
            "unlink",
            2,
            "Row 1 is in column A, now covered, so it leaves column B",
        ),
        (PAIRS, "leftmost", "solution", 2, "Solution 2: 2 rows"),
        (PAIRS, "leftmost", "end", 1, "Done: 2 exact covers, in 5 nodes."),
        (STUCK, "fewest", "dead_end", 1, "nothing is left that covers column B."),
        (TRIANGLE, "bound", "try", 1, "Try row 1, which covers A, B."),
        (TRIANGLE, "bound", "try", 2, "Try row 2, which covers C."),
        (TRIANGLE, "bound", "unlink", 1, "Row 1 covers column A, so row 3 lets go of it."),
        (TRIANGLE, "bound", "prune", 1, "Prune: 2 used ≥ best 2."),
        (TRIANGLE, "bound", "prune", 2, "Prune: 1 used + 1 still needed ≥ best 2."),
        (TRIANGLE, "bound", "end", 1, "the minimum is 2 rows. The search took 5 nodes."),
        (TRIANGLE, "reduce", "drop", 1, "Drop row 3: it covers nothing that row 2 misses."),
        (TRIANGLE, "reduce", "try", 2, "Take row 2: it is the only row left for column C"),
        (TRIANGLE, "reduce", "cover", 3, "Row 2 covers column C"),
        (TRIANGLE, "reduce", "restore", 1, "Restore row 3, which was dropped because of row 2."),
    ],
)
def test_a_step_is_told_with_its_own_names_and_numbers(text, strategy, counted, number, words):
    setup = setup_of(text, strategy)
    moment = at(Timeline(setup), counted, number)
    assert words in describe(setup, moment.event, moment.links, moment.record).say("en")


def test_a_long_list_is_cut_short_and_says_how_many_are_left_out():
    assert some([*"ABCDEFGH"]) == tuple("ABCDEFGH")
    assert some([*"ABCDEFGHI"]).say("en") == "A, B, C, D, E, F and 3 more"


def test_a_node_is_named_by_its_column_and_row():
    setup = setup_of(TRIANGLE, "bound")
    names = [node_name(setup.puzzle, setup.build_links(), x) for x in (0, 2, 5, 9)]
    assert names == [phrase("window.root"), "B", "B:1", "C:3"]
