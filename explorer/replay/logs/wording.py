"""A verdict in the puzzle's words. It says what the log shows, and never guesses at the program."""

from collections.abc import Iterator

from explorer.dlx.events import Event, Solution
from explorer.errors import quoted
from explorer.formats.log import FOUND
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.engine import LogEnd
from explorer.replay.logs.judged import JudgedLog, Verdict
from explorer.words import Phrase, has, phrase


def say(puzzle: Puzzle, key: str, /, **values: object) -> Phrase:
    """Return a sentence of logs.toml, in this puzzle's own words if it has them."""
    own = f"logs.{puzzle.name}.{key}"
    return phrase(own if has(own) else f"logs.{key}", **values)


def row_name(puzzle: Puzzle, row: int) -> Phrase:
    """Name a row as the program's author does: a shot by its cell, and not by our number."""
    return say(puzzle, "row", name=puzzle.row_name(row), label=puzzle.row_label(row))


def listed(puzzle: Puzzle, rows: tuple[int, ...]) -> tuple[Phrase, ...]:
    names = ((puzzle.row_name(row), puzzle.row_label(row)) for row in rows)
    return tuple(say(puzzle, "listed", name=name, label=label) for name, label in names)


def finding(puzzle: Puzzle, judged: JudgedLog) -> Phrase:
    """Say what is wrong at the verdict's line, or that nothing is, as a clause of a sentence."""
    verdict = judged.verdict
    used = puzzle.say("rows", count=len(verdict.path))
    match verdict.kind:
        case "illegal":
            return _offence(puzzle, judged)
        case "not_a_cover":
            left = puzzle.say("columns", count=len(verdict.columns))
            return say(puzzle, "not_a_cover", used=used, left=left, count=len(verdict.columns))
        case "missed":
            return missed(puzzle, verdict, judged)
        case "unfinished":
            return say(puzzle, f"unfinished_{judged.cover}", used=used)
    if not judged.records:
        return say(puzzle, f"ok_no_{judged.cover}")
    _, best = judged.records[-1]
    return say(puzzle, f"ok_{judged.cover}", rows=puzzle.say("rows", count=len(best)))


def missed(puzzle: Puzzle, verdict: Verdict, judged: JudgedLog) -> Phrase:
    used, more = puzzle.say("rows", count=len(verdict.path)), len(verdict.rest)
    if not verdict.path:
        rows = puzzle.say("rows", count=more)
        return say(puzzle, "never_began" if more else "nothing_to_cover", rows=rows, count=more)
    if not more:
        return say(puzzle, "no_found", used=used)
    return say(puzzle, f"turned_back_{judged.cover}", used=used, count=more)


def _offence(puzzle: Puzzle, judged: JudgedLog) -> Phrase:
    verdict, log = judged.verdict, judged.log
    if verdict.row and verdict.rival:
        row, rival = row_name(puzzle, verdict.row), row_name(puzzle, verdict.rival)
        column = puzzle.column_name(verdict.columns[0])
        return say(puzzle, "clash", row=row, rival=rival, column=column)
    if verdict.row:
        key = "taken_twice" if verdict.row in verdict.path else "nothing_new"
        return say(puzzle, key, row=row_name(puzzle, verdict.row))
    if verdict.offence == "nothing_to_take_back":
        return say(puzzle, "nothing_to_take_back")
    key = "no_such_cell" if len(log.names[log.moves[verdict.played]]) == 2 else "no_such_row"
    rows = puzzle.say("rows", count=len(puzzle.problem.rows))
    return say(puzzle, key, move=log.spelling(verdict.played), rows=rows, first=judged.counts_from)


def remarks(puzzle: Puzzle, judged: JudgedLog) -> Iterator[Phrase]:
    """Yield ways in which the log, and not the search, may be at fault, the likeliest first."""
    verdict, log = judged.verdict, judged.log
    if verdict.kind == "ok":
        return
    if judged.from_zero:
        yield phrase("logs.from_zero")
        return
    near = log.near_miss
    if near and (not judged.records if verdict.kind == "missed" else near.number < verdict.line):
        yield phrase("logs.near_miss", line=str(near.number), text=quoted(near.text))
    elif not log.moves:
        yield phrase("logs.no_moves")
    if verdict.offence in ("nothing_new", "clash") and log.moves[verdict.played - 1] == FOUND:
        yield phrase("logs.back_after_found")
    if verdict.kind in ("illegal", "not_a_cover") and verdict.offence != "nothing_to_take_back":
        by_number = any(len(name) == 1 for name in log.names)
        if by_number and puzzle.problem.rows and puzzle.row_label(1):
            yield say(puzzle, "numbering")
        elif verdict.offence == "no_such_row" and has(key := f"logs.{puzzle.name}.overhang"):
            yield phrase(key)
    if verdict.last_turn:
        yield phrase("logs.comes_again", line=str(verdict.last_turn.line))
    if verdict.breaks_off:
        yield phrase("logs.breaks_off")


def describe_logged(puzzle: Puzzle, judged: JudgedLog, event: Event | None) -> Phrase | None:
    """Describe a step of a log, if it reads differently from one of our own search."""
    match event:
        case None:
            lines = phrase("logs.lines", count=judged.log.length)
            return phrase("logs.start", name=judged.name, lines=lines, count=judged.log.passed_over)
        case Solution(rows=rows):
            return say(puzzle, "found", rows=puzzle.say("rows", count=len(rows)))
        case LogEnd():
            return phrase("logs.sentence", finding=finding(puzzle, judged))
    return None
