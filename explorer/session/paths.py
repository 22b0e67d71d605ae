"""Paths as people type and paste them, and the drives of Windows."""

import os
import sys
from pathlib import Path
from string import ascii_uppercase

_QUOTES = '""', "''", "“”", "‘’"


def typed_path(folder: Path, text: str) -> Path:
    """Explorer's "Copy as path" puts quotes round it, and so do terminals."""
    name = text.strip()
    if len(name) > 1 and name[0] + name[-1] in _QUOTES and not os.path.lexists(folder / name):
        name = name[1:-1]
    if f"{name.upper()}/" in drives():  # a bare "D:" would be wherever that drive was left
        name += "/"
    return folder / os.path.expanduser(name)


def ways_out(folder: Path) -> list[str]:
    """The folder above; from the top of a drive, the drives."""
    return (folder.parent == folder and drives()) or ["../"]


def drives() -> list[str]:
    """From the system's list, since a look at a lost network drive can take half a minute."""
    if sys.platform != "win32":
        return []
    import ctypes

    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [f"{letter}:/" for bit, letter in enumerate(ascii_uppercase) if present >> bit & 1]
