"""Standard output and standard error, whatever they are connected to."""

import codecs
import errno
import io
import os
import sys

# A Chinese system's own programs expect GBK from a pipe, and GB18030 is GBK with nothing missing.
_SUPERSETS = dict.fromkeys(("gb2312", "gbk", "gb18030"), "gb18030")


def set_output_encoding() -> None:
    """Give pipes and files an encoding that has every character.

    Windows would give them its ANSI code page, which lacks ≥ or Chinese.
    """
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            own = codecs.lookup(stream.encoding).name
            stream.reconfigure(
                encoding=own if stream.isatty() else _SUPERSETS.get(own, "utf-8"),
                errors="replace" if stream is sys.stdout else "backslashreplace",
            )


def is_closed_pipe(error: OSError) -> bool:
    """Say whether a write failed because the reader has closed the pipe."""
    # Windows reports an invalid argument. It does so for a bad file name too, but names the file.
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def discard_output() -> None:
    """Send standard output nowhere, so that Python's last flush at exit cannot fail again."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
