"""The command `stress`: find a small input that a program gets wrong, and say what to do next."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from explorer.cli.choose import cases, chosen_case
from explorer.cli.commands.generate import question
from explorer.cli.options import is_lesson, usage_error
from explorer.cli.overwriting import check_output
from explorer.cli.reports.failing_input import is_failing_input, next_steps, save
from explorer.cli.terminal import ANSWERED, FOUND_FAULT, INTERRUPTED, Terminal
from explorer.dlx.rules import RULES
from explorer.errors import InputError
from explorer.marking.generators import DEFAULT_SEED, series
from explorer.marking.stress import report
from explorer.marking.stress.stress_run import StressRun
from explorer.marking.stress.trial import Answered, Tester
from explorer.puzzles import default_puzzle
from explorer.puzzles.makers import maker_of
from explorer.puzzles.puzzle import Puzzle
from explorer.storage.text import file_name
from explorer.words import phrase

_DEFAULT_TIME_LIMIT, _DEFAULT_SHRINK_LIMIT = 2.0, 30.0


def stress(args: Namespace, terminal: Terminal) -> int:
    sys.set_int_max_str_digits(0)  # A count may have thousands of digits.
    name, given = _given_cases(args)
    if args.output:
        if is_lesson(args.output):
            raise InputError(phrase("stress.output_is_lesson"), args.output)
        in_use = args.file, *args.program
        check_output(args.output, in_use, lambda path: is_failing_input(path, name), args.force)

    def tick() -> None:
        terminal.show_progress(report.progress(state))

    seconds = args.time_limit or _DEFAULT_TIME_LIMIT
    tester = Tester(args.program, maker_of(name), question(args, name), seconds, tick)
    state: StressRun = StressRun(tester)
    try:
        with _signals_as_ctrl_c():
            state.run(_inputs(args, state, name, given), args.shrink_limit or _DEFAULT_SHRINK_LIMIT)
        status = FOUND_FAULT if state.failure else ANSWERED
    except KeyboardInterrupt:
        status = INTERRUPTED
    if state.failure or status == ANSWERED:
        _print_result(args, terminal, state, generated=given is None)
    else:
        terminal.warn(phrase("stress.stopped", count=state.passed))
    return status


def _given_cases(args: Namespace) -> tuple[str, list[Puzzle] | None]:
    """Return the name of the puzzle, and the user's own cases if there are any."""
    name = args.puzzle or default_puzzle(args.file or "")
    if args.file is None and not args.example:
        if args.case:
            raise usage_error("case_needs_file")
        return name, None
    puzzles = cases(args)
    given = [chosen_case(args, puzzles)] if args.case else list(puzzles)
    return given[0].name, given


def _inputs(
    args: Namespace, state: StressRun, name: str, given: list[Puzzle] | None
) -> Iterator[list[Answered]]:
    maker, asked = state.tester.maker, state.tester.question
    if given:
        return state.as_one_input(given, args.file and file_name(args.file), args.case or 1)
    if not (RULES[asked.cover].seeks_fewest or asked.counted or maker.makes_one_cover):
        raise InputError(phrase("stress.not_unique", puzzle=name))
    count = args.cases or maker.usual_cases
    return state.as_many_inputs(series(maker, asked, args.seed or DEFAULT_SEED, count))


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    """Treat `kill` and a closed terminal like Ctrl-C, so that the tested program is ended too."""
    names = "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"
    fatal = [s for s in signal.Signals if s.name in names and signal.getsignal(s) == signal.SIG_DFL]
    for number in fatal:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in fatal:
            signal.signal(number, signal.SIG_DFL)


def _print_result(args: Namespace, terminal: Terminal, state: StressRun, generated: bool) -> None:
    """Print the findings and then save the input, so that a full disk cannot lose the findings."""
    failure = state.failure
    if args.json:
        terminal.print(json.dumps(report.fields(state)))
        if failure and args.output:
            save(failure.input, args.output)
    elif failure:
        terminal.print(*report.findings(state, failure))
        terminal.print(*next_steps(args, state.tester, failure, save(failure.input, args.output)))
    else:
        terminal.print(*report.acceptance(state))
        if generated:
            terminal.print(phrase("stress.other_seeds", seed=args.seed or DEFAULT_SEED))
