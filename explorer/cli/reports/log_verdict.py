"""What `check` prints: a verdict as text, or as JSON."""

from argparse import Namespace
from collections.abc import Iterator

from explorer.cli.reports.suggesting import as_argument, our_command
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.judged import JudgedLog, Verdict
from explorer.replay.logs.wording import finding, listed, missed, remarks, say
from explorer.words import Words, phrase

_PROBLEM_OPTIONS = ("example", "puzzle", "cover", "case", "encoding")


def verdict_fields(puzzle: Puzzle, judged: JudgedLog, case: int) -> dict[str, object]:
    fields = _fields(puzzle, judged.verdict)
    if judged.from_zero:
        fields["counted_from_0"] = _fields(puzzle, judged.from_zero.verdict)
    log = judged.log
    return fields | {"case": case, "lines": log.length, "passed_over": log.passed_over}


def _fields(puzzle: Puzzle, verdict: Verdict) -> dict[str, object]:
    fields: dict[str, object] = {"verdict": verdict.kind}
    if verdict.kind != "ok":
        fields |= {"line": verdict.line, "path": verdict.path}
    if verdict.kind == "illegal":
        fields["reason"] = verdict.offence
    elif verdict.kind == "not_a_cover":
        fields["columns"] = verdict.columns
    elif verdict.kind == "missed":
        rows = sorted(verdict.path + verdict.rest)
        fields |= {"rows": rows, **puzzle.details(rows)}
    if verdict.last_turn:
        fields["last_turn"] = verdict.last_turn.line
    return fields


def verdict_lines(
    puzzle: Puzzle, judged: JudgedLog, args: Namespace, cases: int
) -> Iterator[Words]:
    """Yield the report on the log. `cases` is how many the problem's file holds."""
    yield from _finding_lines(puzzle, judged)
    if judged.from_zero:
        yield from ("", phrase("logs.counted_from_zero"))
        yield from _finding_lines(puzzle, judged.from_zero)
    lines = phrase("logs.lines", count=judged.log.length)
    yield from ("", phrase("logs.read", lines=lines, count=judged.log.passed_over))
    if cases > 1:
        yield phrase("logs.case", number=args.case or 1, count=cases)
    piped = "-" in (args.file, args.log)
    yield phrase("logs.save_and_see" if piped else "logs.see", command=_window_command(args))


def _finding_lines(puzzle: Puzzle, judged: JudgedLog) -> Iterator[Words]:
    verdict = judged.verdict
    if verdict.kind == "ok":
        yield phrase("logs.all_right", finding=finding(puzzle, judged))
        return
    yield phrase("logs.at_line", line=str(verdict.line), finding=finding(puzzle, judged))
    yield from remarks(puzzle, judged)
    if not judged.from_zero:  # Counted from 1, the rows are not those that the program took.
        yield from _path_lines(puzzle, verdict)
    if verdict.kind == "missed" and judged.records:
        sizes = len(judged.records[-1][1]), len(verdict.path + verdict.rest)
        best, fewest = (puzzle.say("rows", count=size) for size in sizes)
        yield phrase("logs.best", best=best, fewest=fewest)
    if _may_be_a_prune(judged):
        yield phrase("logs.bound_too_high", count=len(verdict.rest))
    if (last := verdict.last_turn) and not judged.from_zero:
        yield ""
        yield phrase("logs.at_line", line=str(last.line), finding=missed(puzzle, last, judged))
        yield from _path_lines(puzzle, last)


def _may_be_a_prune(judged: JudgedLog) -> bool:
    verdict = judged.verdict
    turned_early = verdict.path and verdict.rest and not (verdict.last_turn or judged.from_zero)
    return bool(turned_early) and judged.rules.seeks_fewest


def _path_lines(puzzle: Puzzle, verdict: Verdict) -> Iterator[Words]:
    if verdict.path:
        yield say(puzzle, "path", names=listed(puzzle, verdict.path))
    if verdict.rest:
        yield say(puzzle, "rest", names=listed(puzzle, verdict.rest))
        yield from _picture(puzzle, verdict)
    elif verdict.kind == "not_a_cover":
        yield say(puzzle, "left", names=tuple(map(puzzle.column_label, verdict.columns)))
        yield from _picture(puzzle, verdict)


def _picture(puzzle: Puzzle, verdict: Verdict) -> Iterator[Words]:
    """Draw what covers each column if the puzzle has room for that, or else the missed cover."""
    if not puzzle.shows_weights:
        if verdict.rest and (cover := puzzle.show(sorted(verdict.path + verdict.rest))):
            yield from ("", cover)
        return
    marks = {column: puzzle.column_label(column) for column in verdict.columns}
    for number, row in reversed([*enumerate(verdict.rest, 1)]):
        marks |= dict.fromkeys(puzzle.problem.rows[row - 1], str(number))
    marks |= dict.fromkeys(puzzle.problem.covered_by(verdict.path), "x")
    legend = say(puzzle, "legend_rest" if verdict.rest else "legend_left")
    yield from ("", puzzle.show_weights(marks), "", legend)


def _window_command(args: Namespace) -> str:
    words = [_as_argument(args.file, "FILE")] if args.file else []
    for option in _PROBLEM_OPTIONS:
        if (value := getattr(args, option)) is not None:
            words += f"--{option}", str(value)
    words += "--log", _as_argument(args.log, "LOG")
    return our_command(*words)


def _as_argument(path: str, if_piped: str) -> str:
    return if_piped if path == "-" else as_argument(path)
