"""A running program and all that it starts, to measure their memory and to kill them."""

import os
import signal
import sys
from contextlib import suppress
from secrets import token_hex

import psutil

from explorer import clock
from explorer.marking.stress import windows_job

_MARKER = "DLX_EXPLORER_RUN"
_SECONDS_TO_END = 2.0


class ProcessTree:
    """The processes of one run. Make it first, and start the program with its `environment`.

    A child may outlive its parent and leave its process group, but it inherits a marker variable.
    """

    def __init__(self) -> None:
        self.environment = os.environ | {_MARKER: token_hex(8)}
        self.root: int | None = None  # the program's own process
        self._older = set(psutil.pids())
        self._members: set[psutil.Process] = set()

    def adopt(self, root: int) -> None:
        """Take in the program's own process, as soon as it has started."""
        if sys.platform == "win32":
            self._job = windows_job.WindowsJob(root)
        self.root = root

    def memory(self) -> int:
        """Return the bytes that all the processes hold."""
        total = 0
        for member in self._living():
            with suppress(psutil.Error):
                total += member.memory_info().rss
        return total

    def kill(self, root_lives: bool) -> None:
        if root_lives:
            self._living()  # Find the children while they can still be traced to their parent.
        if sys.platform == "win32":
            if self.root:
                self._job.end()
        elif self.root:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.root, signal.SIGKILL)
        deadline = clock.now() + _SECONDS_TO_END
        while (living := self._living()) and clock.now() < deadline:
            for member in living:
                with suppress(psutil.Error):
                    member.kill()

    def _living(self) -> set[psutil.Process]:
        """Update the set of living members, and return it."""
        known = {member.pid for member in self._members}  # One that just ended may have a child.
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
        if self.root in (process.pid, parent) or parent in known:
            return True
        if sys.platform != "win32" and os.getsid(process.pid) == self.root:
            return True
        return process.environ().get(_MARKER) == self.environment[_MARKER]


def _lives(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False
