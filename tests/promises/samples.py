"""Turning output into what is promised of it, the same way for the release and for today's code.

This file runs under the release too, so it uses public names only.
"""

import io
import json
import re
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

from explorer.cli import main

RELEASED = Path(__file__).parents[1] / "cases" / "released"


def recorded(name):
    return json.loads((RELEASED / f"{name}.json").read_text("utf-8"))


def run(command, stdin=""):
    """Return the exit status, standard output and standard error."""
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode("utf-8")), "utf-8")
    out, err = io.StringIO(), io.StringIO()
    with patch("sys.stdin", typed), redirect_stdout(out), redirect_stderr(err):
        status = main(command.split())
    return status, out.getvalue(), err.getvalue()


def outcome(command, stdin="", files=None):
    """Write the files, run the command, and return what a script may rely on."""
    for name, text in (files or {}).items():
        Path(name).write_text(text, "utf-8")
    status, out, err = run(command, stdin)
    lines = out.splitlines(keepends=True)
    if command.startswith("trace") and "--json" not in command:
        lines = [_without_sentence(line) for line in lines]
    place = re.match(r"(\S+:\d+): ", err)
    return {
        "status": status,
        "out": lines,
        "complains": bool(err),
        "place": place and place[1],
    }


def _without_sentence(line):
    """Keep the step number, the kind, the indentation, and the totals of `done`."""
    start = re.match(r" *\d+ +(\w+) +(?=\S)", line)
    totals = re.search(r" \(nodes=[^()]*\)$", line) if start and start[1] == "done" else None
    return f"{start[0]}...{totals[0] if totals else ''}\n" if start else line
