"""The Python half of worker/job_worker.js."""

import pickle
from collections.abc import Callable
from contextlib import suppress

import explorer.session.explore.workspace  # noqa: F401 (The first job then has nothing to import.)
from explorer.web.bridge import Bytes


def carry_out(work: Bytes, report: Callable[[bytes], None]) -> None:
    """Do pickled work, and pickle its reports. Cancelling it raises KeyboardInterrupt."""
    with suppress(KeyboardInterrupt):
        pickle.loads(work.to_bytes())(lambda known: report(pickle.dumps(known)))
