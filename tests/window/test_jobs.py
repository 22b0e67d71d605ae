"""Jobs in real threads and real processes."""

import os
from multiprocessing import active_children
from queue import Queue
from threading import Event

import pytest

from explorer.errors import Note, notes_to, report
from explorer.jobs import Runner
from explorer.window.jobs import DesktopRunner
from explorer.words import phrase
from tests.xvfb import wait_for

PATIENCE = 60  # seconds, so that a broken job fails and does not hang


def count_to_three(send):
    for number in (1, 2, 3):
        send((number, os.getpid()))


def never_end(send):
    send(os.getpid())
    Event().wait(2 * PATIENCE)


def finished(job):
    wait_for(lambda: not job.running, PATIENCE)
    return job


def test_a_thread_runs_until_its_work_returns():
    gate = Event()
    job = DesktopRunner().in_thread(lambda: gate.wait(PATIENCE) and 42)
    assert job.running
    gate.set()
    assert finished(job).result() == 42


@pytest.mark.parametrize("runner", [DesktopRunner, Runner])
def test_the_works_notes_and_its_error_come_out_of_its_result(runner):
    note, heard = Note(phrase("input.empty")), []
    job = finished(runner().in_thread(lambda: report(note) or 1 / 0))
    with notes_to(heard.append), pytest.raises(ZeroDivisionError):
        job.result()
    assert heard == [note]


def test_reports_come_in_order_from_another_process():
    reports = []
    finished(DesktopRunner().in_process(count_to_three, reports.append))
    assert [number for number, _ in reports] == [1, 2, 3]
    assert os.getpid() not in {pid for _, pid in reports}


def test_cancelling_ends_the_process():
    reports = Queue()
    job = DesktopRunner().in_process(never_end, reports.put)
    worker = reports.get(timeout=PATIENCE)
    job.cancel()
    finished(job)
    assert worker not in {child.pid for child in active_children()}
