"""The window, as a command."""

import sys
from argparse import Namespace

from explorer.cli.staging import apply_options, log_of
from explorer.controls.actions import run
from explorer.session.autosave import resume
from explorer.session.commands import OpenKept
from explorer.window.app import App, start_display
from explorer.words import phrase, spell


def open_window(args: Namespace) -> int:
    start_display()
    session = resume()
    apply_options(session, args)
    if left_off := session.kept.left_off:
        asked = args.file or args.example or args.lesson or args.puzzle or args.log
        if session.document.changed or asked:
            session.tell(phrase("files.large_kept"))
        else:
            run(session, OpenKept(session.kept.entries.index(left_off)))
    if args.log:
        run(session, log_of(args))
    App(session, args.size).run()
    if session.warning and sys.stderr:
        print(spell(session.warning, session.settings.language), file=sys.stderr)
    return 0
