"""From the text of a log to its verdict."""

import re
from dataclasses import replace

from explorer.dlx.problem import CoverKind
from explorer.dlx.rules import RULES
from explorer.formats.log import FOUND, Log, Name, read_log, spelling
from explorer.marking.logs.goal import Goal
from explorer.marking.logs.referee import Referee
from explorer.marking.logs.stages import Stage, Watcher
from explorer.marking.logs.wrong_turn import TurnFinder
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.judged import JudgedLog, Kind, Verdict

_CELL = re.compile(r"\((\d{1,9}),(\d{1,9})\)")
# How well a log with each verdict fits its problem.
_FIT: dict[Kind, int] = {"illegal": 0, "not_a_cover": 1, "missed": 2, "unfinished": 2, "ok": 3}


def judge(
    puzzle: Puzzle, cover: CoverKind, text: str, name: str, watch: Watcher = lambda stage: None
) -> JudgedLog:
    """Give a log its verdict, and say if it would fit better with rows counted from 0."""
    log = read_log(text, lambda share: watch(Stage("reading", share)))
    goal = Goal(puzzle, RULES[cover], watch)
    judged = _counted_from(1, name, log, goal)
    if judged.verdict.kind == "ok" or not log.names:
        return judged
    from_zero = _counted_from(0, name, log, goal)
    # A few moves may be legal by chance, so believe it only if the log has a cover or a 0.
    credible = from_zero.records or any(0 in name for name in log.names)
    if credible and _FIT[from_zero.verdict.kind] > _FIT[judged.verdict.kind]:
        return replace(judged, from_zero=from_zero)
    return judged


def _counted_from(first: int, name: str, log: Log, goal: Goal) -> JudgedLog:
    by_name = _rows_by_name(goal.puzzle, first)
    rows = [by_name.get(name, 0) for name in log.names]
    referee = Referee(goal.puzzle.problem, goal.rules)
    verdict = referee.follow(log, rows, goal.watch)
    if verdict is None:
        verdict = _verdict_on_search(log, rows, len(log.moves), referee, goal)
    elif _is_cut_short(log, verdict, by_name, referee):
        verdict = _verdict_on_search(log, rows, verdict.played, referee, goal)
    return JudgedLog(name, log, goal.rules.name, rows, verdict, referee.records, first)


def _rows_by_name(puzzle: Puzzle, counts_from: int) -> dict[Name, int]:
    """Map each name that a `try` can use to its row: the number, and the cell if it has one."""
    rows: dict[Name, int] = {}
    shift = 1 - counts_from
    for row in range(1, len(puzzle.problem.rows) + 1):
        rows[row - shift,] = row
        if cell := _CELL.fullmatch(puzzle.row_label(row)):
            rows[int(cell[1]) - shift, int(cell[2]) - shift] = row
    return rows


def _verdict_on_search(
    log: Log, rows: list[int], played: int, referee: Referee, goal: Goal
) -> Verdict:
    """Judge the first `played` moves, which are all legal, by whether they reach the goal."""
    end = Verdict("ok", played, max(log.length, 1), tuple(referee.path))
    if (referee.records and goal.is_reached_by(referee.records[-1][1])) or goal.example is None:
        return end
    under_way = bool(referee.path) or played < len(log.moves)
    if turn := TurnFinder(log, rows, played, goal).first(goal.example):
        return turn._replace(breaks_off=under_way and log.moves[-1] != FOUND)
    if under_way:
        return end._replace(kind="unfinished")
    return end._replace(kind="missed", rest=goal.example)


def _is_cut_short(log: Log, fault: Verdict, by_name: dict[Name, int], referee: Referee) -> bool:
    """Say whether the fault is a legal `try` cut off, as when a program dies in "try 3 12"."""
    if not (log.open_ended and fault.line == log.length and log.moves[-1] >= 0):
        return False
    start, numbers = log.spelling(-1), len(log.names[0])
    return any(
        len(name) == numbers and spelling(name).startswith(start) and referee.allows(row)
        for name, row in by_name.items()
    )
