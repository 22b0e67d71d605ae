"""Commands of ours that a report suggests, written so that they run as printed."""

import os
import shutil
import sys
from pathlib import Path

from explorer.cli.options import COMMANDS
from explorer.marking.stress.launching import typed


def our_command(*words: str) -> str:
    return typed(*_ourselves(), *words)


def as_argument(path: str) -> str:
    """A file's name must not pass for an option or a command."""
    return os.path.join(os.curdir, path) if path.startswith("-") or path in COMMANDS else path


def _ourselves() -> list[str]:
    """The way this was started, since it may not be on the PATH."""
    as_script = Path(sys.argv[0]).stem == "dlx-explorer"
    program, *words = sys.argv[:1] if as_script else [sys.executable, "-m", "explorer"]
    name = Path(program).name.removesuffix(".exe")
    found = shutil.which(name)
    on_path = found and Path(found).parent.resolve() == Path(program).parent.resolve()
    return [name if on_path else program, *words]
