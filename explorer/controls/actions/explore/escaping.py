"""Esc leaves the innermost thing, and never quits."""

from explorer.controls.actions.dispatch import exploring
from explorer.session import commands
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.workspace import Workspace
from explorer.session.session import Session


@exploring
def escape(_: commands.Escape, session: Session) -> None:
    if not close_or_deselect(session):
        return_towards_watching(session.workspace)


def close_or_deselect(session: Session) -> bool:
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


def return_towards_watching(workspace: Workspace) -> bool:
    """Leave one thing, such as playing or a detour, and say whether there was any."""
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
