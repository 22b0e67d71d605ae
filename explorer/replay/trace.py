"""A search as lines of text or of JSON."""

import json
from collections.abc import Iterator
from math import inf

from explorer.dlx.events import Done, Event, Grain
from explorer.replay.mistakes import Fault
from explorer.replay.narration import describe
from explorer.replay.record import Record
from explorer.replay.setup import Setup


def lines_with_pauses(setup: Setup, grain: Grain, language: str, as_json: bool) -> Iterator[str]:
    """Yield a line for each step, and "" for each finer event so that a caller can pause."""
    search = setup.run_on(setup.build_links().copy())
    search.quiet_until = 0 if grain == "link" else inf
    record, step = Record(search.depth_first), 0
    for event in search.explore():
        if event.grain != "link" and not as_json:
            record.note(event)
        if not event.belongs_to(grain):
            yield ""
        elif as_json:
            yield json.dumps(_fields(event))
        else:
            step += 1
            sentence = describe(setup, event, search.links, record).say(language)
            totals = _totals(event) if isinstance(event, Done) else ""
            yield f"{step:>6}  {event.kind:<8} {'  ' * min(event.depth, 20)}{sentence}{totals}"


def _fields(event: Event) -> dict[str, object]:
    fields = event.as_dict()
    if isinstance(event, Fault):
        del fields["expected"]
    return fields


def _totals(done: Event) -> str:
    counts = (f"{k}={v}" for k, v in done.as_dict().items() if k not in ("kind", "depth"))
    return f" ({', '.join(counts)})"
