"""The file of the open lesson, which another program may change at any time."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.stored import Encoding, draft_of, read_bytes, text_of, write_bytes
from explorer.lessons.editing.version import Version
from explorer.session.library import LESSON_READER
from explorer.storage.text import MOST_BYTES
from explorer.words import phrase


class Outside(NamedTuple):
    """What another program has left in the file."""

    data: bytes | None
    found: Version | InputError


@dataclass
class LessonFile:
    path: Path
    known: bytes | None = None  # as it was last read or written here
    encoding: Encoding = field(default_factory=Encoding)
    looked: bool = False
    outside: Outside | None = None
    _glimpsed: bytes | None = None

    def load(self) -> Version:
        data = read_bytes(self.path)
        version = self._parse(data, rehearse=False)
        self.accept(data)
        return version

    def accept(self, data: bytes | None) -> None:
        """Take this for the file's content, which may now be written over."""
        self.known, self.looked, self.outside = data, True, None

    def exchange(self, draft: Draft | None) -> Draft | None:
        """Write the draft unless the file has changed, and return it if it is written."""
        data = read_bytes(self.path)
        if not self.looked or data == self.known:
            self.accept(data)
            if draft:
                data = self.encoding.encode(draft.text())
                write_bytes(self.path, data)
                self.known = data
            self._glimpsed = data
            return draft
        # Only what two looks agree on, since the other program may be half way through.
        if data == self._glimpsed and not (self.outside and self.outside.data == data):
            try:
                self.outside = Outside(data, self._parse(data, rehearse=True))
            except InputError as error:
                self.outside = Outside(data, error)
        self._glimpsed = data
        return None

    def _parse(self, data: bytes | None, rehearse: bool) -> Version:
        name = self.path.name
        if data is None:
            raise InputError(phrase("input.missing"), name)
        if len(data) > MOST_BYTES:
            raise InputError(phrase("input.too_large", most=MOST_BYTES // 2**20), name)
        if not data.strip():
            raise InputError(phrase("input.empty"), name)
        lesson = LESSON_READER.parse(text_of(data), name, rehearse)
        draft, self.encoding = draft_of(data)
        return Version(draft, replace(lesson, source=str(self.path)))
