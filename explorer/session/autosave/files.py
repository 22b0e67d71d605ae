"""Where the autosaves are, and their entries."""

import re
from pathlib import Path
from typing import NamedTuple

from explorer.lessons.writer import HEADER
from explorer.session.kept import Entry
from explorer.storage.files import home

KEPT = "# kept\n"  # stands above an entry that is not an undo step
READ_AT_ONCE = 250_000  # characters of entries, in all; more would delay the first frame

# Inside a problem's text a quote is escaped, so this is found only between two entries.
_START = re.compile(rf'\n({KEPT})?(?=\[\[slide\]\]\npuzzle = ")')

Stamp = tuple[int, int, int]


class Saved(NamedTuple):
    kept: list[Entry]
    entries: list[Entry]  # the scene is the last
    whole: bool = True


def autosave_path() -> Path:
    return home() / "autosave.toml"


def copies_folder() -> Path:
    return home() / "windows"


def stamp(path: Path) -> Stamp | None:
    """It changes whenever the file is written."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


def split(path: Path) -> Saved:
    """Entries are cut apart before any is parsed, so a damaged one costs none of the others."""
    text = path.read_text("utf-8-sig", errors="surrogateescape")
    if not text.startswith(HEADER):
        return Saved([], [], whole=False)
    if not text.isascii():  # a byte that is not UTF-8 becomes one that no entry can hold
        text = re.sub("[\udc80-\udcff]", "\0", text)
    first, *pieces = _START.split(text.removeprefix(HEADER))
    marked = [(mark, Entry(piece)) for mark, piece in zip(pieces[::2], pieces[1::2], strict=True)]
    entries = [Entry(first)] if first.strip() else []
    entries += (entry for mark, entry in marked if not mark)
    return Saved([entry for mark, entry in marked if mark], entries, whole=bool(entries))


def joined(kept: list[Entry], entries: list[str]) -> str:
    return "\n".join([HEADER, *(f"{KEPT}{entry.text.strip()}\n" for entry in kept), *entries])
