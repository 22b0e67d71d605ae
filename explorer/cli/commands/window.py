"""The window, as a command."""

import sys
from argparse import Namespace

from explorer.cli.first_session import apply_options, log_of
from explorer.controls.actions import run
from explorer.controls.actions.homework import resume_homework, unsaved_homework
from explorer.controls.actions.opening import report_missing_characters
from explorer.session.autosave import resume
from explorer.session.commands import OpenKept
from explorer.window.app import App, start_display
from explorer.words import phrase, spell


def open_window(args: Namespace) -> int:
    start_display()
    session = resume()
    asked = args.file or args.example or args.lesson or args.puzzle or args.log
    if asked or args.present:
        session.settings.homework = ""
    resume_homework(session)
    apply_options(session, args)
    if not session.homework and (left_off := session.kept.left_off):
        if session.document.changed or asked:
            session.tell(phrase("files.large_kept"))
        else:
            run(session, OpenKept(session.kept.entries.index(left_off)))
    if args.file:
        report_missing_characters(session)
    if args.log:
        run(session, log_of(args))
    App(session, args.size).run()
    if (warning := unsaved_homework(session) or session.warning) and sys.stderr:
        print(spell(warning, session.settings.language), file=sys.stderr)
    return 0
