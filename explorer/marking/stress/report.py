"""What a stress test found, in words and as the fields of JSON."""

import locale
import re
import signal
from collections.abc import Iterator
from contextlib import suppress

from explorer.marking.stress.running import MOST_MEGABYTES, Run
from explorer.marking.stress.stress_run import PATIENCE, StressRun
from explorer.marking.stress.trial import Trial
from explorer.words import Phrase, Words, phrase, printable

_LOG_LINE = re.compile(r"^[ \t]*(?:try(?:[ \t]+\d+){1,2}|back|found)[ \t\r]*$\n?", re.MULTILINE)
_MOST_INPUT_LINES, _MOST_LINES, _WIDEST = 60, 12, 200
_MANY_NODES = 100
_MUCH_LOGGING = 2**20  # bytes
_WINDOWS_FAULTS = {
    0xC0000005: "bad_address",
    0xC00000FD: "stack_overflow",
    0xC0000094: "division",
    0xC0000135: "no_library",
}
_SIGNALS = {"SIGSEGV": "bad_address", "SIGBUS": "bad_address", "SIGFPE": "division"}


def fields(state: StressRun) -> dict[str, object]:
    if not (failure := state.failure):
        return {"verdict": "accepted", "passed": state.passed}
    found: dict[str, object] = {
        "verdict": failure.verdict,
        "input": failure.input,
        "expected": failure.expected,
        "got": failure.got,
        "passed": state.passed,
        "shrunk": state.shrunk,
        "repeats": [trial.verdict for trial in state.repeats],
    }
    if failure.verdict == "crash":
        found |= {"exit_status": failure.run.status, "stderr": _errors(failure.run)}
    return found


def progress(state: StressRun) -> Phrase:
    if state.stage == "shrinking" and state.failure:
        return phrase("stress.meter_shrinking", size=_size(state.failure))
    return phrase(f"stress.meter_{state.stage}", case=state.answered + 1, count=state.passed)


def acceptance(state: StressRun) -> Iterator[Words]:
    runs = phrase("stress.runs", count=state.runs)
    yield phrase("stress.accepted", count=state.passed, runs=runs, seconds=f"{state.slowest:.2f}")
    if state.left_out:
        yield phrase("stress.left_out", count=state.left_out)


def findings(state: StressRun, failure: Trial) -> Iterator[Words]:
    """Yield the lines of the report on a failure."""
    yield _headline(failure, state.tester.seconds)
    shrunk = "flaky" if state.is_flaky and state.shrunk == "minimal" else state.shrunk
    yield phrase(f"stress.shrunk_{shrunk}", size=_size(failure))
    yield from _block("input", failure.input, _MOST_INPUT_LINES)
    yield from _block("expected", failure.expected, _MOST_LINES)
    yield from _block("got", failure.got, _MOST_LINES)
    if failure.verdict == "crash" and (errors := _errors(failure.run)):
        yield from _block("errors", errors, _MOST_LINES)
    for hint in _hints(state, failure):
        yield from ("", hint)


def _size(trial: Trial) -> Phrase:
    if len(trial.cases) == 1:
        return trial.cases[0].puzzle.description()
    return phrase("stress.cases", count=len(trial.cases))


def _headline(failure: Trial, seconds: float) -> Phrase:
    if failure.run.exceeded:
        key = f"stress.passed_{failure.run.exceeded}"
        return phrase(key, seconds=f"{seconds:g}", most=MOST_MEGABYTES)
    if failure.verdict == "crash":
        return _crash(failure.run.status)
    if len(failure.cases) == 1:
        return phrase("stress.wrong")
    return phrase("stress.wrong_at", number=failure.wrong_case)


def _crash(status: int) -> Phrase:
    if status < 0:
        name = str(-status)
        with suppress(ValueError):
            name = signal.Signals(-status).name
        how, cause = phrase("stress.signal", name=name), _SIGNALS.get(name)
    else:
        name = f"0x{status:08X}" if status > 0xFFFF else str(status)
        how, cause = phrase("stress.status", name=name), _WINDOWS_FAULTS.get(status)
    if cause:
        return phrase("stress.crash_because", how=how, cause=phrase(f"stress.{cause}"))
    return phrase("stress.crash", how=how)


def _errors(run: Run) -> str:
    """Return the last lines of standard error, without those of a log."""
    text = run.errors.decode(locale.getpreferredencoding(), "replace")
    if run.error_bytes > len(run.errors):
        text = text.partition("\n")[2] or text  # The first line has lost its start.
    return "\n".join(_LOG_LINE.sub("", text).strip("\r\n").splitlines()[-_MOST_LINES:])


def _block(title: str, text: str, most: int) -> Iterator[Words]:
    yield from ("", phrase(f"stress.{title}"))
    if not text.strip():
        yield phrase("stress.nothing")
        return
    lines = text.strip("\n").split("\n")
    for line in lines[:most]:
        yield "  " + printable(line[:_WIDEST]) + ("…" if len(line) > _WIDEST else "")
    if len(lines) > most:
        yield phrase("stress.more_lines", count=len(lines) - most)


def prints_too_much(failure: Trial) -> bool:
    """Say whether the output has more words than the answers, as debugging output makes it."""
    return len(failure.got.split()) > len(failure.expected.split())


def _hints(state: StressRun, failure: Trial) -> Iterator[Phrase]:
    right = failure.expected.split()
    if _LOG_LINE.search(failure.got):
        otherwise_right = _LOG_LINE.sub("", failure.got).split() == right
        yield phrase("stress.only_log_on_output" if otherwise_right else "stress.log_on_output")
    elif failure.verdict == "wrong_answer" and prints_too_much(failure):
        yield phrase("stress.too_much", got=len(failure.got.split()), expected=len(right))
    if failure.verdict != "wrong_answer" and failure.got.split() == right:
        yield phrase(f"stress.right_but_{failure.verdict}")
    if failure.verdict == "time_limit":
        yield from _slowness_hints(state, failure)
    elif state.is_flaky:
        failed = 1 + sum(trial.verdict != "accepted" for trial in state.repeats)
        yield phrase("stress.flaky", failed=failed, runs=1 + len(state.repeats))
    elif len(failure.cases) > 1 and state.shrunk == "minimal":
        yield phrase("stress.needs_several")
    # A fault that stays large often comes from an array that is too small.
    sometimes_right = any(trial.verdict == "accepted" for trial in state.repeats)
    only_slow = failure.verdict == "time_limit" and sometimes_right
    if len(failure.cases) == 1 and state.tester.maker.log_line and not only_slow:
        problem = failure.cases[0].puzzle.problem
        if problem.nodes >= _MANY_NODES:
            size = {"rows": len(problem.rows), "columns": problem.columns, "ones": problem.ones}
            yield phrase("stress.arrays", **size, nodes=problem.nodes)


def _slowness_hints(state: StressRun, failure: Trial) -> Iterator[Phrase]:
    for patient in state.repeats:
        if patient.verdict == "time_limit":
            waited = f"{PATIENCE * state.tester.seconds:g}"
            key = "never_ends" if state.passed else "never_ends_at_all"
            if all(case.puzzle.problem.nodes < _MANY_NODES for case in failure.cases):
                key = "never_ends_on_little"
            yield phrase(f"stress.{key}", seconds=waited, count=state.passed)
        elif patient.verdict != "accepted":
            yield phrase("stress.slow_and_wrong", seconds=f"{patient.run.seconds:.2f}")
        else:
            key = "only_slow" if patient.run.seconds > state.tester.seconds else "sometimes_slow"
            yield phrase(f"stress.{key}", seconds=f"{patient.run.seconds:.2f}")
    if failure.run.error_bytes > _MUCH_LOGGING:
        yield phrase("stress.much_logging", size=failure.run.error_bytes // 2**20)
