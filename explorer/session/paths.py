"""These functions read paths as people type and paste them, and list the drives of Windows."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase

_QUOTES = '""', "''", "“”", "‘’"


def typed_path(folder: Path, text: str) -> Path:
    """Return the path that a text means, without the quotes that "Copy as path" puts round it."""
    name = text.strip()
    if len(name) > 1 and name[0] + name[-1] in _QUOTES and not os.path.lexists(folder / name):
        name = name[1:-1]
    if f"{name.upper()}/" in drives():  # A bare "D:" means the drive's current folder, not its top.
        name += "/"
    return folder / os.path.expanduser(name)


def ways_out(folder: Path) -> list[str]:
    """List the ways up from a folder: its parent or, at the top of a drive, all the drives."""
    return (folder.parent == folder and drives()) or ["../"]


def drives() -> list[str]:
    """List the drives without touching them, since a lost network drive can hang for 30 seconds."""
    if sys.platform != "win32":
        return []
    import ctypes

    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [f"{letter}:/" for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
