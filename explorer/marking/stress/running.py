"""One run of someone else's program, in bounded time and memory, with nothing left behind."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from threading import Thread
from typing import IO, Literal, NamedTuple

from explorer import clock
from explorer.marking.stress.launching import cannot_start
from explorer.marking.stress.process_tree import ProcessTree

MOST_MEGABYTES = 1024
_KEPT_ERRORS = 2**14  # bytes, from the end of standard error
_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_TO_DRAIN = 1.0

Limit = Literal["time", "output", "memory"]


class Run(NamedTuple):
    output: bytes
    errors: bytes  # only the end of standard error
    error_bytes: int  # of all of standard error
    status: int  # as Popen has it: a signal is negative
    seconds: float
    exceeded: Limit | None  # the limit for which it was stopped


class _Drain(Thread):
    """Empties a pipe, so that the program never waits for it, and keeps its start or its end."""

    def __init__(self, pipe: IO[bytes] | None, keep: slice) -> None:
        super().__init__(daemon=True)
        assert pipe
        self.pipe, self.keep, self.kept, self.total = pipe, keep, b"", 0
        self.start()

    def run(self) -> None:
        with self.pipe:
            while chunk := os.read(self.pipe.fileno(), 2**16):
                self.kept = (self.kept + chunk)[self.keep]
                self.total += len(chunk)


def run(
    command: Sequence[str], text: str, seconds: float, most_output: int, tick: Callable[[], None]
) -> Run:
    """Run a command on a text, until its own process ends or it exceeds a limit."""
    tree, process = ProcessTree(), None
    try:
        process = _start(command, text, tree)
        tree.adopt(process.pid)
        start = clock.now()
        output = _Drain(process.stdout, slice(most_output))
        errors = _Drain(process.stderr, slice(-_KEPT_ERRORS, None))
        exceeded: Limit | None = None
        while not (exceeded or _wait_briefly(process)) and output.total <= most_output:
            tick()
            if tree.memory() > MOST_MEGABYTES * 2**20:
                exceeded = "memory"
            elif clock.now() - start > seconds and process.poll() is None:
                exceeded = "time"
        took = clock.now() - start
    finally:
        _end(process, tree)
    for drain in output, errors:
        drain.join(_SECONDS_TO_DRAIN)
    exceeded = "output" if output.total > most_output else exceeded
    return Run(output.kept, errors.kept, errors.total, process.wait(), took, exceeded)


def _start(command: Sequence[str], text: str, tree: ProcessTree) -> "subprocess.Popen[bytes]":
    """Start the program in a group of its own, so that Ctrl-C does not look like its crash."""
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
    with TemporaryFile() as given:  # A pipe would block if the program never read it.
        given.write(text.encode())
        given.seek(0)
        try:
            return subprocess.Popen(
                command,
                stdin=given,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=tree.environment,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise cannot_start(command[0], error) from None


def _wait_briefly(process: "subprocess.Popen[bytes]") -> bool:
    """Wait a moment for the process, and say whether it has ended."""
    with suppress(subprocess.TimeoutExpired):
        process.wait(_SECONDS_BETWEEN_LOOKS)
    return process.returncode is not None


def _end(process: "subprocess.Popen[bytes] | None", tree: ProcessTree) -> None:
    try:
        tree.kill(root_lives=process is not None and process.poll() is None)
    except KeyboardInterrupt:  # Finish the killing before Ctrl-C takes effect.
        _end(process, tree)
        raise
    if process:
        process.kill()
        process.wait()
