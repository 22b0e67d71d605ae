"""Keeping the user's work and settings from one run to the next, also across a kill.

The autosave is a lesson: earlier problems, then the scene. Every window writes it, and one that has
made an edit also writes a copy under a name of its own, which no other window writes over.
"""

from explorer.session.autosave.files import autosave_path
from explorer.session.autosave.resuming import resume
from explorer.session.autosave.saver import Autosaver

__all__ = ["Autosaver", "autosave_path", "resume"]
