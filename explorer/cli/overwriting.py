"""The rule for `-o`: no command destroys a file that is not its own."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from explorer.errors import InputError, notes_to
from explorer.words import phrase


def check_output(
    output: str, inputs: Iterable[str | None], is_own: Callable[[str], bool], force: bool = False
) -> None:
    """Refuse an output that cannot be written, or that would destroy something.

    A command calls this before its work. It may replace an empty file, or one that `is_own` knows
    as its kind of output, or with `force` any other. It never replaces one of its inputs.
    """
    if cause := _obstacle(output):
        raise InputError(phrase(cause), output)
    if not os.path.isfile(output) or not os.path.getsize(output):
        return
    if any(name and os.path.isfile(name) and os.path.samefile(name, output) for name in inputs):
        raise InputError(phrase("cli.output_is_input"), output)
    with suppress(InputError), notes_to(lambda _: None):  # The user did not ask to have it read.
        if force or is_own(output):
            return
    raise InputError(phrase("cli.output_not_own"), output)


def check_output_folder(output: str, is_own: Callable[[str], bool], force: bool = False) -> None:
    """Refuse a folder to write into, unless it is new, empty, known to `is_own` or forced.

    Hidden files, such as a repository's, do not count.
    """
    if not os.path.exists(output):
        return
    if not os.path.isdir(output):
        raise InputError(phrase("cli.output_not_folder"), output)
    if force or all(name.startswith(".") for name in os.listdir(output)):
        return
    with suppress(InputError):
        if is_own(output):
            return
    raise InputError(phrase("cli.folder_not_own"), output)


def _obstacle(output: str) -> str | None:
    path = Path(os.path.realpath(output))
    if os.path.isdir(path):
        return "files.is_folder"
    if os.path.exists(output):
        return None if os.access(output, os.W_OK) else "files.read_only"
    if not os.path.isdir(path.parent):
        return "files.no_folder"
    return None if os.access(path.parent, os.W_OK) else "files.read_only"
