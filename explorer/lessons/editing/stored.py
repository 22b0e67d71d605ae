"""A lesson file's bytes: they are written back in the encoding that they came in."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.storage.files import replacing
from explorer.storage.text import MOST_BYTES, decode
from explorer.words import phrase

_BOM = "\ufeff"
_CODECS = "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "gb18030", "cp1252"


class Encoding(NamedTuple):
    codec: str = "utf-8"
    mark: str = ""

    def encode(self, text: str) -> bytes:
        """In UTF-8 if the text would not be read back as it is."""
        with suppress(UnicodeError):
            data = (self.mark + text).encode(self.codec)
            if decode(data, "") == text:
                return data
        return text.encode("utf-8", "replace")


def read_bytes(path: Path) -> bytes | None:
    """None if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise InputError(phrase("input.unreadable", reason=error.strerror), str(path)) from error


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def text_of(data: bytes) -> str:
    """With its own line endings, where TOML allows them."""
    text = decode(data, "")
    if "\x1a" in text:  # Ctrl-Z, with which old Windows programs end a file
        text = text.rstrip("\x1a \n") + "\n"
    if text.count("\r") != text.count("\r\n"):
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text


def draft_of(data: bytes) -> tuple[Draft, Encoding]:
    """The reader must have accepted its text."""
    text = text_of(data)
    for encoding in (Encoding(codec, mark) for codec in _CODECS for mark in ("", _BOM)):
        if (encoding.mark + text).encode(encoding.codec, "replace") == data:
            return Draft.of(text), encoding
    return Draft.of(text), Encoding()


def unused(folder: Path, stem: str) -> Path:
    path, number = folder / f"{stem}.toml", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.toml"
    return path
