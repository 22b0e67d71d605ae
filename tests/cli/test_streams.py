"""Output into pipes, as Windows sets them up."""

import errno
import io
import sys

import pytest

from explorer import cli
from explorer.cli.streams import is_closed_pipe


def printed(monkeypatch, name, encoding, line, terminal=False):
    stream = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    stream.isatty = lambda: terminal
    with monkeypatch.context() as patch:
        patch.setattr(sys, name, stream)
        cli.main(line.split())
    stream.flush()
    return stream.buffer.getvalue()


@pytest.mark.parametrize(
    ("given", "used"), [("cp1252", "utf-8"), ("ascii", "utf-8"), ("cp936", "gb18030")]
)
@pytest.mark.parametrize(
    ("name", "line", "part"),
    [
        ("stdout", "trace --example camp", "≥"),
        ("stdout", "list --lang zh", "课程"),
        ("stderr", "solve Größe张三.in", "Größe张三.in"),
    ],
)
def test_a_pipe_loses_no_character(monkeypatch, given, used, name, line, part):
    text = printed(monkeypatch, name, given, line).decode(used)
    assert part in text
    assert text == printed(monkeypatch, name, "utf-8", line).decode()


def test_a_terminal_keeps_its_own_encoding(monkeypatch):
    text = printed(monkeypatch, "stdout", "utf-8", "list --lang zh").decode()
    shown = printed(monkeypatch, "stdout", "latin-1", "list --lang zh", terminal=True)
    assert shown == text.encode("latin-1", "replace")


@pytest.mark.parametrize(
    ("platform", "error", "closed"),
    [
        ("linux", BrokenPipeError(), True),
        ("linux", OSError(errno.EINVAL, ""), False),
        ("win32", OSError(errno.EINVAL, ""), True),
        ("win32", OSError(errno.EINVAL, "", "a?b"), False),
        ("win32", OSError(errno.ENOSPC, ""), False),
    ],
)
def test_what_a_closed_pipe_looks_like(monkeypatch, platform, error, closed):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        found = is_closed_pipe(error)
    assert found == closed
