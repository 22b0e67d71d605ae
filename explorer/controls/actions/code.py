"""The Code panel."""

from explorer.controls.actions.dispatch import carry_out
from explorer.dlx.textbook.listing import source
from explorer.replay.calls import program_of
from explorer.session import commands
from explorer.session.session import Session


@carry_out.register
def set_dialect(command: commands.SetDialect, session: Session) -> None:
    session.settings.code = command.dialect
    session.view.dialect = session.view.code_scrolled_at = None


@carry_out.register
def scroll_code(command: commands.ScrollCode, session: Session) -> None:
    session.view.code_scroll = command.first
    session.view.code_scrolled_at = session.activity.moment


@carry_out.register
def copy_program(_: commands.CopyProgram, session: Session) -> None:
    dialect = session.frame().dialect
    language = "python" if dialect == "words" else dialect
    session.requests.append(commands.CopyText(source(program_of(session.document.setup), language)))
