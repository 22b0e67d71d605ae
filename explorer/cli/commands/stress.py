"""The command `stress`: find a small input that a program gets wrong, and say what to do next."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from explorer.cli.choose import cases, language, the_case
from explorer.cli.commands.generate import question
from explorer.cli.options import is_lesson
from explorer.cli.reports.failing_input import check_output, next_steps, save
from explorer.cli.terminal.meter import Meter
from explorer.cli.terminal.status import ANSWERED, FOUND_FAULT, INTERRUPTED
from explorer.errors import InputError
from explorer.marking.generators import USUAL_SEED, series
from explorer.marking.stress import report
from explorer.marking.stress.answers import Answered
from explorer.marking.stress.hunt import Hunt
from explorer.marking.stress.trial import Judge
from explorer.puzzles import default_puzzle
from explorer.puzzles.makers import maker_of
from explorer.puzzles.puzzle import Puzzle
from explorer.storage.text import file_name, load_text
from explorer.words import Words, phrase, spell

_USUAL_SECONDS, _USUAL_SECONDS_TO_SHRINK = 2.0, 30.0


def stress(args: Namespace) -> int:
    sys.set_int_max_str_digits(0)  # a count may have thousands of digits
    check_output(args)
    name, given = _given(args)
    meter = Meter(args)

    def tick() -> None:
        meter.tell(report.progress(hunt))

    seconds = args.time_limit or _USUAL_SECONDS
    hunt: Hunt = Hunt(Judge(args.program, maker_of(name), question(args, name), seconds, tick))
    try:
        with _ended_as_by_ctrl_c():
            inputs = _inputs(args, hunt, name, given)
            hunt.run(inputs, args.shrink_limit or _USUAL_SECONDS_TO_SHRINK)
        status = FOUND_FAULT if hunt.failure else ANSWERED
    except KeyboardInterrupt:
        status = INTERRUPTED
    finally:
        meter.clear()
    if hunt.failure or status == ANSWERED:
        _print_result(args, hunt, generated=given is None)
    elif sys.stderr:
        print(phrase("stress.stopped", count=hunt.passed).say(language(args)), file=sys.stderr)
    return status


def _given(args: Namespace) -> tuple[str, list[Puzzle] | None]:
    """The name of the puzzle, and the user's own cases if there are any."""
    name = args.puzzle or default_puzzle(args.file or "")
    if args.file is None and not args.example:
        return name, None
    if args.example or is_lesson(args.file):
        puzzles = cases(args)
    else:
        text = load_text(args.file, args.encoding)
        puzzles = maker_of(name).read(text, name, file_name(args.file))
    given = [the_case(args, puzzles)] if args.case else list(puzzles)
    return given[0].name, given


def _inputs(
    args: Namespace, hunt: Hunt, name: str, given: list[Puzzle] | None
) -> Iterator[list[Answered]]:
    maker, asked = hunt.judge.maker, hunt.judge.question
    if given:
        return hunt.as_one_input(given, args.file and file_name(args.file), args.case or 1)
    if asked.cover == "exact" and not (asked.counted or maker.makes_one_cover):
        raise InputError(phrase("stress.not_unique", puzzle=name))
    count = args.cases or maker.usual_cases
    return hunt.as_many_inputs(series(maker, asked, args.seed or USUAL_SEED, count))


@contextmanager
def _ended_as_by_ctrl_c() -> Iterator[None]:
    """The program is in a group of its own, so it would outlive a `kill` or a closed terminal."""
    names = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
    fatal = [s for s in signal.Signals if s.name in names and signal.getsignal(s) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _print_result(args: Namespace, hunt: Hunt, generated: bool) -> None:
    """The findings come before the file is written, so that a full disk cannot lose them."""
    failure = hunt.failure
    if args.json:
        print(json.dumps(report.fields(hunt)))
        if failure and args.output:
            save(failure.input, args.output)
    elif failure:
        _print(args, report.findings(hunt, failure))
        _print(args, next_steps(args, hunt.judge, failure, save(failure.input, args.output)))
    else:
        _print(args, report.acceptance(hunt))
        if generated:
            _print(args, [phrase("stress.other_seeds", seed=args.seed or USUAL_SEED)])


def _print(args: Namespace, lines: Iterable[Words]) -> None:
    chosen = language(args)
    print("\n".join(spell(line, chosen) for line in lines))
