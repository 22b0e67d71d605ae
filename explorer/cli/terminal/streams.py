"""Standard output and standard error, whatever they are connected to."""

import codecs
import errno
import io
import os
import sys

# A Chinese system's own programs expect GBK from a pipe, and GB18030 is GBK with nothing missing.
_WIDER = dict.fromkeys(("gb2312", "gbk", "gb18030"), "gb18030")


def lose_no_characters() -> None:
    """Windows gives a pipe or a file its ANSI code page, which lacks ≥ or Chinese."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            own = codecs.lookup(stream.encoding).name
            stream.reconfigure(
                encoding=own if stream.isatty() else _WIDER.get(own, "utf-8"),
                errors="replace" if stream is sys.stdout else "backslashreplace",
            )


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls it an invalid argument. It says that of a bad file name too, and names it."""
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def discard_output() -> None:
    """Python flushes once more on its way out, and would complain if that failed again."""
    if sys.__stdout__ and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
