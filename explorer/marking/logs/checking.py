"""From the text of a log to its verdict."""

from dataclasses import replace

from explorer.dlx.problem import CoverKind
from explorer.formats.log import FOUND, Log, Name, read_log, spelling
from explorer.marking.logs.goal import Goal
from explorer.marking.logs.naming import rows_by_name
from explorer.marking.logs.rules import Referee
from explorer.marking.logs.stages import Stage, Watcher
from explorer.marking.logs.turning import Turning
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.judged import JudgedLog, Kind, Verdict

_FIT: dict[Kind, int] = {"illegal": 0, "not_a_cover": 1, "missed": 2, "unfinished": 2, "ok": 3}


def judge(
    puzzle: Puzzle, cover: CoverKind, text: str, name: str, watch: Watcher = lambda stage: None
) -> JudgedLog:
    log = read_log(text, lambda share: watch(Stage("reading", share)))
    goal = Goal(puzzle, cover, watch)
    judged = _counted_from(1, name, log, goal, watch)
    if judged.verdict.kind == "ok" or not log.names:
        return judged
    from_zero = _counted_from(0, name, log, goal, watch)
    # A few moves may be legal by chance, so it takes a cover or a 0 to be believed.
    credible = from_zero.records or any(0 in name for name in log.names)
    if credible and _FIT[from_zero.verdict.kind] > _FIT[judged.verdict.kind]:
        return replace(judged, from_zero=from_zero)
    return judged


def _counted_from(first: int, name: str, log: Log, goal: Goal, watch: Watcher) -> JudgedLog:
    by_name = rows_by_name(goal.puzzle, first)
    rows = [by_name.get(name, 0) for name in log.names]
    referee = Referee(goal.puzzle.problem, goal.cover)
    verdict = referee.follow(log, rows, watch)
    if verdict is None:
        verdict = _of_legal_moves(log, rows, len(log.moves), referee, goal)
    elif _is_cut_short(log, verdict, by_name, referee):
        verdict = _of_legal_moves(log, rows, verdict.played, referee, goal)
    return JudgedLog(name, log, goal.cover, rows, verdict, referee.records, first)


def _of_legal_moves(
    log: Log, rows: list[int], played: int, referee: Referee, goal: Goal
) -> Verdict:
    end = Verdict("ok", played, max(log.length, 1), tuple(referee.path))
    if (referee.records and goal.is_reached_by(referee.records[-1][1])) or goal.example is None:
        return end
    under_way = bool(referee.path) or played < len(log.moves)
    if turn := Turning(log, rows, played, goal).first(goal.example):
        return turn._replace(breaks_off=under_way and log.moves[-1] != FOUND)
    if under_way:
        return end._replace(kind="unfinished")
    return end._replace(kind="missed", rest=goal.example)


def _is_cut_short(log: Log, fault: Verdict, by_name: dict[Name, int], referee: Referee) -> bool:
    """A program that is killed may leave "try 3 1" of "try 3 12", which is no fault of its own."""
    if not (log.open_ended and fault.line == log.length and log.moves[-1] >= 0):
        return False
    start, numbers = log.spelling(-1), len(log.names[0])
    return any(
        len(name) == numbers and spelling(name).startswith(start) and referee.allows(row)
        for name, row in by_name.items()
    )
