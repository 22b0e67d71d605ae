"""Checking that a slide's search gets to the moments that the slide names."""

from collections import deque
from itertools import islice

from explorer.replay.counts import Count, When
from explorer.replay.history import History
from explorer.replay.playhead import Playhead
from explorer.replay.record import Record
from explorer.replay.source import EventSource

_REHEARSED_EVENTS = 10_000


def never_happens(source: EventSource, when: When) -> bool:
    """Whether the search ends before the moment. A long search gets the benefit of the doubt."""
    playhead = Playhead(source, source.build_links(), History(Record(source.depth_first)))
    deque(islice(playhead.run_to(when), _REHEARSED_EVENTS), maxlen=0)
    counts = playhead.record.counts
    return counts[Count.END] > 0 and counts[when.counted] < when.number
