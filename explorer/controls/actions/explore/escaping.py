"""Esc leaves the innermost thing, and never quits."""

from explorer.controls.actions.dispatch import exploring
from explorer.session import commands
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.workspace import Workspace
from explorer.session.session import Session


@exploring
def escape(_: commands.Escape, session: Session) -> None:
    if not let_go(session):
        back_out(session.workspace)


def let_go(session: Session) -> bool:
    """Close the dialog, or else drop the selection. Say whether there was either."""
    view, keyboard = session.workspace.view, session.input
    session.notices.dismiss()
    if session.dialog:
        session.close_dialog()
    elif keyboard.cursor is not None or keyboard.focus or view.selected is not None:
        keyboard.release_keyboard()
        view.selected = None
    else:
        return False
    return True


def back_out(workspace: Workspace) -> bool:
    """Go one step towards plain watching, and say whether there was one to go."""
    activity = workspace.activity
    if workspace.player.playing or activity.busy:
        workspace.pause()
    elif activity.is_temporary and not workspace.on_slide:
        workspace.resume()
    elif workspace.view.maximised:
        workspace.view.maximised = None
    elif activity.is_detour and not workspace.on_slide:
        workspace.begin(Watch)
    else:
        return False
    return True
