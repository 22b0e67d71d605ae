"""What a hunt found, in words and as the fields of JSON."""

import locale
import re
import signal
from collections.abc import Iterator
from contextlib import suppress

from explorer.dlx.problem import Problem
from explorer.marking.stress.hunt import PATIENCE, Hunt
from explorer.marking.stress.running import MOST_MEGABYTES, Run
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


def fields(hunt: Hunt) -> dict[str, object]:
    if not (failure := hunt.failure):
        return {"verdict": "accepted", "passed": hunt.passed}
    found: dict[str, object] = {
        "verdict": failure.verdict,
        "input": failure.input,
        "expected": failure.expected,
        "got": failure.got,
        "passed": hunt.passed,
        "shrunk": hunt.shrunk,
        "repeats": [trial.verdict for trial in hunt.repeats],
    }
    if failure.verdict == "crash":
        found |= {"exit_status": failure.run.status, "stderr": _errors(failure.run)}
    return found


def progress(hunt: Hunt) -> Phrase:
    if hunt.stage == "shrinking" and hunt.failure:
        return phrase("stress.meter_shrinking", size=_size(hunt.failure))
    return phrase(f"stress.meter_{hunt.stage}", case=hunt.answered + 1, count=hunt.passed)


def acceptance(hunt: Hunt) -> Iterator[Words]:
    runs = phrase("stress.runs", count=hunt.runs)
    yield phrase("stress.accepted", count=hunt.passed, runs=runs, seconds=f"{hunt.slowest:.2f}")
    if hunt.left_out:
        yield phrase("stress.left_out", count=hunt.left_out)


def findings(hunt: Hunt, failure: Trial) -> Iterator[Words]:
    """The lines of the report on a failure."""
    yield _headline(failure, hunt.judge.seconds)
    shrunk = "flaky" if hunt.is_flaky and hunt.shrunk == "minimal" else hunt.shrunk
    yield phrase(f"stress.shrunk_{shrunk}", size=_size(failure))
    yield from _block("input", failure.input, _MOST_INPUT_LINES)
    yield from _block("expected", failure.expected, _MOST_LINES)
    yield from _block("got", failure.got, _MOST_LINES)
    if failure.verdict == "crash" and (errors := _errors(failure.run)):
        yield from _block("errors", errors, _MOST_LINES)
    for hint in _hints(hunt, failure):
        yield from ("", hint)


def _size(trial: Trial) -> Phrase:
    if len(trial.cases) == 1:
        return trial.cases[0].puzzle.description()
    return phrase("stress.cases", count=len(trial.cases))


def _headline(failure: Trial, seconds: float) -> Phrase:
    if failure.run.passed:
        key = f"stress.passed_{failure.run.passed}"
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
    """The last lines of standard error, less those of a log."""
    text = run.errors.decode(locale.getpreferredencoding(), "replace")
    if run.error_bytes > len(run.errors):
        text = text.partition("\n")[2] or text  # the first line has lost its start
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


def logs_to_output(failure: Trial) -> bool:
    return _LOG_LINE.search(failure.got) is not None


def prints_too_much(failure: Trial) -> bool:
    """More than answers: whatever its search does, that comes first."""
    return len(failure.got.split()) > len(failure.expected.split())


def _hints(hunt: Hunt, failure: Trial) -> Iterator[Phrase]:
    right = failure.expected.split()
    if logs_to_output(failure):
        otherwise_right = _LOG_LINE.sub("", failure.got).split() == right
        yield phrase("stress.only_log_on_output" if otherwise_right else "stress.log_on_output")
    elif failure.verdict == "wrong_answer" and prints_too_much(failure):
        yield phrase("stress.too_much", got=len(failure.got.split()), expected=len(right))
    if failure.verdict != "wrong_answer" and failure.got.split() == right:
        yield phrase(f"stress.right_but_{failure.verdict}")
    if failure.verdict == "time_limit":
        yield from _on_slowness(hunt, failure)
    elif hunt.is_flaky:
        failed = 1 + sum(trial.verdict != "accepted" for trial in hunt.repeats)
        yield phrase("stress.flaky", failed=failed, runs=1 + len(hunt.repeats))
    elif len(failure.cases) > 1 and hunt.shrunk == "minimal":
        yield phrase("stress.needs_several")
    if len(failure.cases) == 1 and hunt.judge.maker.log_line and not _is_only_slow(hunt):
        yield from _on_arrays(failure.cases[0].puzzle.problem)


def _is_only_slow(hunt: Hunt) -> bool:
    slow = hunt.failure is not None and hunt.failure.verdict == "time_limit"
    return slow and any(trial.verdict == "accepted" for trial in hunt.repeats)


def _nodes(problem: Problem) -> int:
    return 1 + problem.columns + sum(map(len, problem.rows))


def _on_arrays(problem: Problem) -> Iterator[Phrase]:
    """A fault that will not shrink is often an array that is too small, whatever the verdict."""
    ones, rows, columns = sum(map(len, problem.rows)), len(problem.rows), problem.columns
    if (nodes := _nodes(problem)) >= _MANY_NODES:
        yield phrase("stress.arrays", rows=rows, columns=columns, ones=ones, nodes=nodes)


def _on_slowness(hunt: Hunt, failure: Trial) -> Iterator[Phrase]:
    for patient in hunt.repeats:
        if patient.verdict == "time_limit":
            waited = f"{PATIENCE * hunt.judge.seconds:g}"
            key = "never_ends" if hunt.passed else "never_ends_at_all"
            if all(_nodes(case.puzzle.problem) < _MANY_NODES for case in failure.cases):
                key = "never_ends_on_little"
            yield phrase(f"stress.{key}", seconds=waited, count=hunt.passed)
        elif patient.verdict != "accepted":
            yield phrase("stress.slow_and_wrong", seconds=f"{patient.run.seconds:.2f}")
        else:
            key = "only_slow" if patient.run.seconds > hunt.judge.seconds else "sometimes_slow"
            yield phrase(f"stress.{key}", seconds=f"{patient.run.seconds:.2f}")
    if failure.run.error_bytes > _MUCH_LOGGING:
        yield phrase("stress.much_logging", size=failure.run.error_bytes // 2**20)
