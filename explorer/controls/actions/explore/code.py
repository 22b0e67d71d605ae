"""The Code panel."""

from explorer.controls.actions.dispatch import exploring
from explorer.dlx.textbook.listing import source
from explorer.replay.calls import program_of
from explorer.session import commands
from explorer.session.explore.commands import looking
from explorer.session.session import Session


@exploring
def set_dialect(command: looking.SetDialect, session: Session) -> None:
    session.settings.code = command.dialect
    session.workspace.view.dialect = session.workspace.view.code_scrolled_at = None


@exploring
def scroll_code(command: looking.ScrollCode, session: Session) -> None:
    session.workspace.view.code_scroll = command.first
    session.workspace.view.code_scrolled_at = session.activity.moment


@exploring
def copy_program(_: looking.CopyProgram, session: Session) -> None:
    dialect = session.workspace.view.dialect or session.settings.code
    language = "python" if dialect == "words" else dialect
    session.requests.append(commands.CopyText(source(program_of(session.document.setup), language)))
