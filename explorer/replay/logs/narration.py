"""The steps of a log that read differently from those of our own search."""

from explorer.dlx.events import Event, Solution
from explorer.puzzles.puzzle import Puzzle
from explorer.replay.logs.engine import LogEnd
from explorer.replay.logs.judged import JudgedLog
from explorer.replay.logs.wording import finding, say
from explorer.words import Phrase, phrase


def describe_logged(puzzle: Puzzle, judged: JudgedLog, event: Event | None) -> Phrase | None:
    match event:
        case None:
            lines = phrase("logs.lines", count=judged.log.length)
            return phrase("logs.start", name=judged.name, lines=lines, count=judged.log.passed_over)
        case Solution(rows=rows):
            return say(puzzle, "found", rows=puzzle.say("rows", count=len(rows)))
        case LogEnd():
            return phrase("logs.sentence", finding=finding(puzzle, judged))
    return None
