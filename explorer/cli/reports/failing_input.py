"""Where the input that `stress` found is saved, and the commands that take it further."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from explorer.cli.options import is_lesson
from explorer.cli.reports.suggesting import as_argument, our_command
from explorer.errors import InputError
from explorer.marking.stress.launching import typed
from explorer.marking.stress.report import prints_too_much
from explorer.marking.stress.trial import Judge, Trial
from explorer.puzzles import default_puzzle
from explorer.storage.files import write_text
from explorer.words import Words, phrase


def check_output(args: Namespace) -> None:
    """Before the work, rather than after it."""
    if not (output := args.output):
        return
    if is_lesson(output):
        raise InputError(phrase("stress.output_is_lesson"), output)
    if os.path.isdir(output):
        raise InputError(phrase("files.is_folder"), output)
    if not os.path.isdir(os.path.dirname(output) or "."):
        raise InputError(phrase("files.no_folder"), output)
    for word in filter(None, (args.file, *args.program)):
        if os.path.isfile(word) and os.path.isfile(output) and os.path.samefile(word, output):
            raise InputError(phrase("stress.output_in_use"), output)


def save(text: str, output: str | None = None) -> str:
    """The name of the file. With no `output` it is a new one, or one that holds just this."""
    if output:
        write_text(Path(output), text)
        return output
    try:
        return _save_in(Path(), text.encode())
    except OSError:  # the folder is not the user's to write in
        return _save_in(Path(mkdtemp(prefix="dlx-explorer-")), text.encode())


def _save_in(folder: Path, data: bytes) -> str:
    number = 1
    while os.path.lexists(path := folder / f"failing-{number}.txt"):
        with suppress(OSError):
            if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
                return str(path)
        number += 1
    with path.open("xb") as file:
        file.write(data)
    return str(path)


def next_steps(args: Namespace, judge: Judge, failure: Trial, file: str) -> Iterator[Words]:
    puzzle, options = failure.cases[failure.wrong_case - 1].puzzle, []
    shown = file = as_argument(file)
    yield ""
    if len(failure.cases) == 1:
        yield phrase("stress.saved", file=file)
    else:
        yield phrase("stress.saved_several", file=file, number=failure.wrong_case)
        if judge.maker.one_a_file:
            shown = save(judge.maker.written([puzzle]))
        else:
            options += ["--case", str(failure.wrong_case)]
    if puzzle.name != default_puzzle(shown):
        options += ["--puzzle", puzzle.name]
    if judge.question.cover != puzzle.default_cover:
        options += ["--cover", judge.question.cover]
    yield "  " + our_command(shown, *options)

    searched_wrongly = failure.verdict == "wrong_answer" and not prints_too_much(failure)
    if searched_wrongly and judge.maker.log_line and not (args.count or failure.run.passed):
        log = _unused(file)
        key = "stress.check" if len(failure.cases) == 1 else "stress.check_one_case"
        yield from ("", phrase(key, line=judge.maker.log_line, number=failure.wrong_case))
        yield "  " + _redirected(args.program, file, log)
        yield "  " + our_command("check", shown, *options, "--log", log)


def _unused(file: str) -> str:
    """A name for the log, which the shell will write without asking."""
    stem = os.path.splitext(file)[0]
    names = (f"{stem}.log" if number == 1 else f"{stem}-{number}.log" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _redirected(program: list[str], file: str, log: str) -> str:
    first = program[0].replace("/", os.sep)  # cmd takes the / of ./mine for a switch
    line = f"{typed(first, *program[1:])} < {typed(file)} 2> {typed(log)}"
    # PowerShell has no <. Quotes cannot be nested to suit both, so with those it is cmd's alone.
    return f'cmd /c "{line}"' if sys.platform == "win32" and '"' not in line else line
