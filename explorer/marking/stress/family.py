"""A running program and all that it starts, to be weighed and to be ended."""

import os
import signal
import sys
from contextlib import suppress
from secrets import token_hex

import psutil

from explorer import clock
from explorer.marking.stress import windows_job

_MARK = "DLX_EXPLORER_RUN"
_SECONDS_TO_END = 2.0


class Family:
    """Make it before the program starts, and give the program its `environment`.

    A child may outlive its parent and leave its process group, but it inherits the mark.
    """

    def __init__(self) -> None:
        self.environment = os.environ | {_MARK: token_hex(8)}
        self.head: int | None = None  # the program's own process
        self._older = set(psutil.pids())
        self._members: set[psutil.Process] = set()

    def adopt(self, head: int) -> None:
        """Call it as soon as the program has started."""
        if sys.platform == "win32":
            self._job = windows_job.WindowsJob(head)
        self.head = head

    def memory(self) -> int:
        """In bytes."""
        total = 0
        for member in self._living():
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def end(self, head_lives: bool) -> None:
        if head_lives:
            self._living()  # while each child can still be traced to its parent
        if sys.platform == "win32":
            if self.head:
                self._job.end()
        elif self.head:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.head, signal.SIGKILL)
        deadline = clock.now() + _SECONDS_TO_END
        while (living := self._living()) and clock.now() < deadline:
            for member in living:
                with suppress(psutil.Error):
                    member.kill()

    def _living(self) -> set[psutil.Process]:
        known = {member.pid for member in self._members}  # one that just ended may have a child
        self._members = set(filter(_lives, self._members))
        for pid in sorted(set(psutil.pids()) - self._older - known):
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if _lives(process) and self._belongs(process, known):
                    self._members.add(process)
                    known.add(pid)
        return self._members

    def _belongs(self, process: psutil.Process, known: set[int]) -> bool:
        parent = process.ppid()
        if self.head in (process.pid, parent) or parent in known:
            return True
        if sys.platform != "win32" and os.getsid(process.pid) == self.head:
            return True
        return process.environ().get(_MARK) == self.environment[_MARK]


def _lives(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
