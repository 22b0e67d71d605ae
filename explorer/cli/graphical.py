"""The two commands that draw: the window, and `render`."""

import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path
from typing import cast

from explorer.cli.choose import cases, strategy_for
from explorer.cli.options import is_lesson
from explorer.controls.actions import run
from explorer.controls.actions.opening import MOST_CASES
from explorer.dlx.events import Grain
from explorer.dlx.orders import DEFAULT_ORDER
from explorer.formats.log import load_log
from explorer.formats.reading import InputError, file_name
from explorer.lessons.panels import Panel
from explorer.lessons.slides import Lesson, Slide
from explorer.marking.logs import judge
from explorer.puzzles.examples import examples
from explorer.replay.setup import Setup
from explorer.session.autosave import resume
from explorer.session.cases import Cases
from explorer.session.commands import Export, ExportKind, OpenKept, OpenLog
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.window.app import App, start_display
from explorer.window.desktop import USUAL_SIZE
from explorer.window.export import export
from explorer.words import phrase, spell

_FAR = 10**18  # a step past the end of any search


def open_window(args: Namespace) -> int:
    start_display()
    session = resume()
    _apply(session, args)
    if left_off := session.kept.left_off:
        asked = args.file or args.example or args.lesson or args.puzzle or args.log
        if session.document.changed or asked:
            session.tell(phrase("files.large_kept"))
        else:
            run(session, OpenKept(session.kept.entries.index(left_off)))
    if args.log:
        run(session, _log(args))
    App(session, args.size).run()
    if session.warning and sys.stderr:
        print(spell(session.warning, session.settings.language), file=sys.stderr)
    return 0


def render(args: Namespace) -> int:
    settings = Settings(language=Settings.load().language)
    session = Session(Setup.usual(examples()[0].load())._replace(order=DEFAULT_ORDER), settings)
    _apply(session, args, grain="cover")
    if args.log:
        log, setup, grain = _log(args), session.document.setup, session.document.grain
        session.play_log(judge(setup.puzzle, setup.cover, log.text, log.name), grain)
    path = Path(args.output)
    wanted = Export(
        cast(ExportKind, path.suffix.lower()[1:]), path, args.panel and Panel(args.panel)
    )
    session.settle()
    if args.at is not None:
        session.activity.go(_FAR if args.at == "end" else args.at)
        session.settle()
        if args.at != "end" and not session.activity.stands_at(args.at):
            raise InputError(
                phrase("files.no_such_step", step=args.at, last=session.activity.position)
            )
    session.document.solver.wait()
    first = session.activity.position
    last = {None: first + 30, "end": _FAR}.get(args.to, args.to)
    for _ in export(
        session, wanted._replace(first=first, last=max(first, last)), args.size or USUAL_SIZE
    ):
        pass
    return 0


def _apply(session: Session, args: Namespace, grain: Grain | None = None) -> None:
    """Whatever the command line does not mention stays as it was."""
    settings = session.settings
    settings.language, settings.theme = args.lang or settings.language, args.theme or settings.theme
    session.view.presenting = bool(args.present)
    chosen = getattr(args, "grain", None)
    if lesson := _lesson(args):
        number = args.slide or 1
        if number > len(lesson.slides):
            raise InputError(phrase("files.no_such_slide", number=number, count=len(lesson.slides)))
        session.open_lesson(lesson, number - 1)
        session.document.grain = chosen or session.document.grain
        return
    if args.file or args.example or args.puzzle or args.cover or args.strategy or args.order:
        if args.file or args.example or args.puzzle:
            number = args.case or 1
            wanted = max(number, MOST_CASES if args.command == "window" else 0)
            found = [*islice(cases(args), wanted)]
            if number > len(found):
                cause = phrase("cli.no_such_case", number=number, count=len(found))
                raise InputError(cause, args.file)
            puzzle, session.cases = (
                found[number - 1],
                Cases(found[:MOST_CASES] if len(found) > 1 else ()),
            )
            order = puzzle.window_order if args.command == "window" else DEFAULT_ORDER
        else:
            puzzle, order = session.puzzle, session.document.setup.order
        session.course = None
        # An order alone changes nothing else.
        only_order = puzzle is session.puzzle and not (args.cover or args.strategy)
        strategy = session.document.setup.strategy if only_order else strategy_for(args, puzzle)
        setup = Setup(puzzle, strategy, order=args.order or order)
        session.chosen_order = args.order
        session.show(Slide(setup, grain=session.document.grain))
    session.document.grain = chosen or grain or session.document.grain


def _log(args: Namespace) -> OpenLog:
    if args.log == args.file == "-":
        raise InputError(phrase("logs.needs_file"))
    return OpenLog(load_log(args.log), Path(file_name(args.log)).name)


def _lesson(args: Namespace) -> Lesson | None:
    if args.lesson:
        return SHIPPED_LESSONS.named(args.lesson)
    return (
        LESSON_READER.read(Path(args.file), encoding=args.encoding)
        if is_lesson(args.file)
        else None
    )
