"""Where the input that `stress` found is saved, and the commands that take it further."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from explorer.cli.reports.suggesting import as_argument, our_command
from explorer.marking.stress.launching import shell_line
from explorer.marking.stress.report import prints_too_much
from explorer.marking.stress.trial import Tester, Trial
from explorer.puzzles import default_puzzle, read_text
from explorer.puzzles.makers import maker_of
from explorer.storage.files import write_text
from explorer.storage.text import load_text
from explorer.words import Words, phrase


def is_failing_input(path: str, puzzle: str) -> bool:
    """Say whether a file holds cases of the puzzle exactly as `stress` writes them."""
    text = load_text(path)
    return maker_of(puzzle).written([*read_text(text, puzzle, path)]) == text


def save(text: str, output: str | None = None) -> str:
    """Write the text to `output`, or else to a failing-N.txt, and return the file's name."""
    if output:
        write_text(Path(output), text)
        return output
    try:
        return _save_in(Path(), text.encode())
    except OSError:  # The current folder is read-only.
        return _save_in(Path(mkdtemp(prefix="dlx-explorer-")), text.encode())


def _save_in(folder: Path, data: bytes) -> str:
    """Use the first failing-N.txt that is new, or that already holds just this."""
    number = 1
    while os.path.lexists(path := folder / f"failing-{number}.txt"):
        with suppress(OSError):
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                return str(path)
        number += 1
    with path.open("xb") as file:
        file.write(data)
    return str(path)


def next_steps(args: Namespace, tester: Tester, failure: Trial, file: str) -> Iterator[Words]:
    """Yield the lines that say how to open the failing input, and how to check a log of it."""
    puzzle, options = failure.cases[failure.wrong_case - 1].puzzle, []
    shown = file = as_argument(file)
    yield ""
    if len(failure.cases) == 1:
        yield phrase("stress.saved", file=file)
    else:
        yield phrase("stress.saved_several", file=file, number=failure.wrong_case)
        if tester.maker.one_a_file:
            shown = save(tester.maker.written([puzzle]))
        else:
            options += ["--case", str(failure.wrong_case)]
    if puzzle.name != default_puzzle(shown):
        options += ["--puzzle", puzzle.name]
    if tester.question.cover != puzzle.default_cover:
        options += ["--cover", tester.question.cover]
    yield "  " + our_command(shown, *options)

    searched_wrongly = failure.verdict == "wrong_answer" and not prints_too_much(failure)
    if searched_wrongly and tester.maker.log_line and not (args.count or failure.run.exceeded):
        log = _new_log_name(file)
        key = "stress.check" if len(failure.cases) == 1 else "stress.check_one_case"
        yield from ("", phrase(key, line=tester.maker.log_line, number=failure.wrong_case))
        yield "  " + _redirected(args.program, file, log)
        yield "  " + our_command("check", shown, *options, "--log", log)


def _new_log_name(file: str) -> str:
    """Return a name that no file has, because the shell replaces a file without asking."""
    stem = os.path.splitext(file)[0]
    names = (f"{stem}.log" if number == 1 else f"{stem}-{number}.log" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _redirected(program: list[str], file: str, log: str) -> str:
    first = program[0].replace("/", os.sep)  # cmd takes the / of ./mine for a switch.
    line = f"{shell_line(first, *program[1:])} < {shell_line(file)} 2> {shell_line(log)}"
    # PowerShell has no <, so cmd runs the line. One with quotes in it cannot be quoted again.
    return f'cmd /c "{line}"' if sys.platform == "win32" and '"' not in line else line
