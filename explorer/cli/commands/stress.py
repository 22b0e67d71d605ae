"""The command `stress`: find a small input that a program gets wrong, and say what to do next."""

import json
import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from explorer.cli.choose import cases, chosen_case, language
from explorer.cli.commands.generate import question
from explorer.cli.options import is_lesson, usage_error
from explorer.cli.overwriting import check_output
from explorer.cli.reports.failing_input import is_failing_input, next_steps, save
from explorer.cli.terminal.meter import Meter
from explorer.cli.terminal.status import ANSWERED, FOUND_FAULT, INTERRUPTED
from explorer.dlx.rules import RULES
from explorer.errors import InputError
from explorer.marking.generators import DEFAULT_SEED, series
from explorer.marking.stress import report
from explorer.marking.stress.answers import Answered
from explorer.marking.stress.stress_run import StressRun
from explorer.marking.stress.trial import Tester
from explorer.puzzles import default_puzzle
from explorer.puzzles.makers import maker_of
from explorer.puzzles.puzzle import Puzzle
from explorer.storage.text import file_name
from explorer.words import Words, phrase, spell

_DEFAULT_TIME_LIMIT, _DEFAULT_SHRINK_LIMIT = 2.0, 30.0


def stress(args: Namespace) -> int:
    sys.set_int_max_str_digits(0)  # A count may have thousands of digits.
    name, given = _given_cases(args)
    if args.output:
        if is_lesson(args.output):
            raise InputError(phrase("stress.output_is_lesson"), args.output)
        in_use = args.file, *args.program
        check_output(args.output, in_use, lambda path: is_failing_input(path, name), args.force)
    meter = Meter(args)

    def tick() -> None:
        meter.tell(report.progress(state))

    seconds = args.time_limit or _DEFAULT_TIME_LIMIT
    tester = Tester(args.program, maker_of(name), question(args, name), seconds, tick)
    state: StressRun = StressRun(tester)
    try:
        with meter, _signals_as_ctrl_c():
            state.run(_inputs(args, state, name, given), args.shrink_limit or _DEFAULT_SHRINK_LIMIT)
        status = FOUND_FAULT if state.failure else ANSWERED
    except KeyboardInterrupt:
        status = INTERRUPTED
    if state.failure or status == ANSWERED:
        _print_result(args, state, generated=given is None)
    elif sys.stderr:
        print(phrase("stress.stopped", count=state.passed).say(language(args)), file=sys.stderr)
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


def _print_result(args: Namespace, state: StressRun, generated: bool) -> None:
    """Print the findings and then save the input, so that a full disk cannot lose the findings."""
    failure = state.failure
    if args.json:
        print(json.dumps(report.fields(state)))
        if failure and args.output:
            save(failure.input, args.output)
    elif failure:
        _print(args, report.findings(state, failure))
        _print(args, next_steps(args, state.tester, failure, save(failure.input, args.output)))
    else:
        _print(args, report.acceptance(state))
        if generated:
            _print(args, [phrase("stress.other_seeds", seed=args.seed or DEFAULT_SEED)])


def _print(args: Namespace, lines: Iterable[Words]) -> None:
    chosen = language(args)
    print("\n".join(spell(line, chosen) for line in lines))
