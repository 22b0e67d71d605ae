"""Jobs in real threads and real processes."""

import os
from multiprocessing import active_children
from queue import Queue
from threading import Event

import pytest

from explorer.session.jobs import InlineRunner, Runner

PATIENCE = 60  # seconds, so that a broken job fails and does not hang


def count_to_three(report):
    for number in (1, 2, 3):
        report((number, os.getpid()))


def never_end(report):
    report(os.getpid())
    Event().wait(2 * PATIENCE)


def test_a_thread_runs_until_its_work_returns():
    gate = Event()
    job = Runner().in_thread(lambda: gate.wait(PATIENCE) and 42)
    assert (job.running, job.wait(0)) == (True, False)
    gate.set()
    assert (job.wait(PATIENCE), job.running, job.result()) == (True, False, 42)


@pytest.mark.parametrize("runner", [Runner, InlineRunner])
def test_what_the_work_raises_is_raised_by_its_result(runner):
    job = runner().in_thread(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        job.result()


def test_reports_come_in_order_from_another_process():
    reports = []
    assert Runner().in_process(count_to_three, reports.append).wait(PATIENCE)
    assert [number for number, _ in reports] == [1, 2, 3]
    assert os.getpid() not in {pid for _, pid in reports}


def test_cancelling_ends_the_process():
    reports = Queue()
    job = Runner().in_process(never_end, reports.put)
    worker = reports.get(timeout=PATIENCE)
    job.cancel()
    assert job.wait(PATIENCE)
    assert worker not in {child.pid for child in active_children()}
