"""Timelines for tests, and the plain run of a search to hold them against."""

from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline


class Bare:
    """Just enough of a puzzle for a timeline."""

    def __init__(self, problem):
        self.problem = problem


def dense_timeline(puzzle, strategy):
    timeline = Timeline(Setup(puzzle, strategy))
    timeline.history.spacing = 0  # a checkpoint at every node
    timeline.work()
    return timeline


def plain_run(setup):
    search = setup.engine(setup.engine.build_links(setup.puzzle.problem))
    return [(None, state_of(search.links))] + [
        (e, state_of(search.links)) for e in search.explore()
    ]


def state_of(links):
    return [list(a) for a in (links.left, links.right, links.up, links.down, links.size)]


def at(timeline, counter, number, grain="link"):
    timeline.go(When(Count(counter), number), grain)
    timeline.work()
    return timeline.moment


def moments_of(setup):
    """The start, and then the moment after each event."""
    timeline = dense_timeline(setup.puzzle, setup.strategy)
    last = timeline.history.known(Count.LINK_STEP)
    return [at(timeline, "link step", step) for step in range(last + 1)]
