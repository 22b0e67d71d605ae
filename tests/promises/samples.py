"""Turning output into what is promised of it, the same way for the release and for today's code.

This file runs under the release too, so it uses public names only.
"""

import hashlib
import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from explorer.cli import main

RELEASED = Path(__file__).parents[1] / "cases" / "released"
MOST_LINES, FIRST_LINES = 30, 10


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_text("utf-8"))


def run(command, stdin=""):
    """The exit status, standard output and standard error."""
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode("utf-8")), "utf-8")
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", typed), redirect_stdout(out), redirect_stderr(err):
        status = main(command.split())
    return status, out.getvalue(), err.getvalue()


def outcome(command, stdin="", files=None):
    """What a script may rely on. The files are first written into the current folder."""
    for name, text in (files or {}).items():
        Path(name).write_text(text, "utf-8")
    status, out, err = run(command, stdin)
    lines = out.splitlines(keepends=True)
    if command.startswith("trace") and "--json" not in command:
        lines = [_without_sentence(line) for line in lines]
    place = re.match(r"(\S+:\d+): ", err)
    return {
        "status": status,
        "out": abridged(lines),
        "complains": bool(err),
        "place": place and place[1],
    }


def abridged(lines):
    if len(lines) <= MOST_LINES:
        return lines
    digest = hashlib.sha256("".join(lines).encode("utf-8")).hexdigest()
    return {"first": lines[:FIRST_LINES], "last": lines[-1], "lines": len(lines), "sha256": digest}


def _without_sentence(line):
    """Keeps the step number, the kind, the indentation, and the totals of `done`."""
    start = re.match(r" *\d+ +(\w+) +(?=\S)", line)
    totals = re.search(r" \(nodes=[^()]*\)$", line) if start and start[1] == "done" else None
    return f"{start[0]}...{totals[0] if totals else ''}\n" if start else line


def event_lines(events):
    """Written with repr, which tells a tuple from a list."""
    return abridged([repr(dict(sorted(event.as_dict().items()))) for event in events])


def matrix_lines(problems):
    lines = []
    for problem in problems:
        lines.append(f"{problem.columns} columns, secondary {sorted(problem.secondary)}")
        lines += map(repr, problem.rows)
    return abridged(lines)
