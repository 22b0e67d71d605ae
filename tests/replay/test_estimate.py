"""The estimate of a search's final size."""

from explorer.puzzles.examples import example
from explorer.replay.counts import Count, When
from explorer.replay.estimate import estimate_nodes
from explorer.replay.record import Record
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.replay.tree import Node, Place


def record_at(visited, root, best=None):
    """Under way in a child of the root."""
    record = Record(depth_first=True)
    record.counts[Count.NODE], record.best = visited, best
    record.place = Place(Place(None, root), Node(visited, 9, 1, size=visited - root.size))
    return record


def root_with(*children, choices):
    root = Node(1, 0, 0, needed=3, choices=choices)
    for size, solutions in children:
        root = root.adopt(Node(root.size + 1, 1, 1, size=size, solutions=solutions))
    return root


def test_rows_still_to_try_cost_what_their_siblings_did():
    record = record_at(901, root_with((200, 0), (400, 0), choices=5))
    assert estimate_nodes(record, minimum=False) == 901 + 2 * 300


def test_a_subtree_that_improved_the_best_is_no_guide():
    record = record_at(1001, root_with((900, 2), (40, 0), choices=5), best=(1, 2, 3, 4))
    assert estimate_nodes(record, minimum=True) == 1001 + 2 * 40


def test_under_a_node_that_cannot_beat_the_best_each_row_costs_one_node():
    record = record_at(1001, root_with((900, 2), (40, 0), choices=5), best=(1, 2, 3))
    assert estimate_nodes(record, minimum=True) == 1001 + 2


def test_there_is_none_at_the_start_or_for_best_first():
    assert estimate_nodes(record_at(499, root_with(choices=5)), minimum=False) is None
    record = record_at(901, root_with(choices=5))
    record.depth_first = False
    assert estimate_nodes(record, minimum=True) is None


def test_half_way_through_eight_queens_it_is_within_a_tenth():
    timeline = Timeline(Setup(example("queens-8").load(), "fewest"), scouts=False)
    timeline.go(When(Count.NODE, 600))
    timeline.work()
    assert 0.9 < estimate_nodes(timeline.moment.record, minimum=False) / 1199 < 1.1
