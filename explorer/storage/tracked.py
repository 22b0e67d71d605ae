"""A user's file that we keep up to date, though other programs may change it or take it away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from explorer.errors import InputError
from explorer.storage.saver import Saver
from explorer.storage.store import Store
from explorer.storage.text import decode, tidy, with_line_ends_of
from explorer.words import phrase

Content = TypeVar("Content")


class _Round(NamedTuple, Generic[Content]):
    """What one look at the file found, and did."""

    data: bytes | None  # what the file holds afterwards
    written: str | None = None
    spared: str | None = None
    theirs: Content | None = None
    error: InputError | None = None
    stranded: bool = False  # there was a text, and it could be written nowhere


class TrackedFile(Saver[_Round[Content]]):
    """Our text replaces only what we last saw in the file. Until it can, it waits in a spare."""

    def __init__(
        self,
        store: Store,
        path: Path,
        parse: Callable[[str], Content],
        spare: Callable[[], Path],
        encoding: str | None = None,
    ) -> None:
        """Read the file. `parse` makes sense of its text, and `spare` names the spare file."""
        self.store, self.path = store, path.absolute()
        self._parse, self._name_spare = parse, spare
        self._known = store.read(self.path)  # as it was last read or written here
        if self._known is None:
            raise InputError(phrase("input.missing"), str(path))
        self.text = self._decode(self._known, encoding)
        self.unsaved = False  # the file lacks `text`
        self.spare: Path | None = None
        self._last = _Round[Content](self._known)

    def put(self, text: str) -> None:
        """Have the next round write this text."""
        if text != self.text:
            self.text, self.unsaved = text, True

    # What the last round found.

    @property
    def changed(self) -> bool:
        """Another program has changed the file, or taken it away."""
        return self._last.data != self._known

    @property
    def theirs(self) -> Content | None:
        """What another program has left in the file, if that makes sense."""
        return self._last.theirs if self.changed else None

    @property
    def error(self) -> InputError | None:
        """Why the file could not be read or written."""
        return self._last.error

    @property
    def safe(self) -> bool:
        """The text is in the file, or in the spare."""
        return not self.unsaved or self.text == self._last.spared

    @property
    def at_risk(self) -> bool:
        """The text could be written neither to the file nor to the spare."""
        return self.unsaved and (self._last.stranded or self.failure is not None)

    # The two ways to go on after a change from outside. Neither destroys the other side.

    def take_theirs(self, text: str) -> None:
        """Go on from what is in the file, which this text stands for. A spare is left behind."""
        self.text, self.unsaved, self.spare = text, False, None
        self._accept()

    def keep_ours(self, copy: Path) -> bool:
        """Write over the file. Say whether it held anything, which has then gone to the copy."""
        if theirs := self._last.data:
            self.store.write(copy, theirs)
        self._accept()
        self.save_now()
        return bool(theirs)

    def _accept(self) -> None:
        self._known, self._job = self._last.data, None
        self._last = _Round(self._known)

    # A round.

    def _plan(self) -> Callable[[], _Round[Content]]:
        return partial(self._exchange, self.text if self.unsaved else None, self._known, self._last)

    def _take(self, result: _Round[Content]) -> None:
        self._last = result
        if result.written is not None:
            self._known, self.unsaved = result.data, self.text != result.written

    def _exchange(
        self, text: str | None, known: bytes | None, last: _Round[Content]
    ) -> _Round[Content]:
        try:
            done = self._look(text, known, last)
        except InputError as error:
            done = _Round(known, error=error)
        if text is None:
            return done
        if done.written is not None:
            if self.spare and self.spare != self.path:
                self.store.remove(self.spare)
            return done
        try:
            if text != last.spared:
                self.spare = self.spare or self._name_spare()
                self.store.write(self.spare, text)
        except InputError:
            return done._replace(stranded=True)
        return done._replace(spared=text, stranded=False)

    def _look(
        self, text: str | None, known: bytes | None, last: _Round[Content]
    ) -> _Round[Content]:
        data = self.store.read(self.path)
        if data == known and text is not None:
            self.store.write(self.path, data := with_line_ends_of(data, text))
            return _Round(data, written=text)
        # The other program may be half way through, so a change counts once two looks agree.
        if data == known or data != last.data:
            return _Round(data)
        if last.theirs is not None or last.error:
            return last
        try:
            return _Round(data, theirs=self._parse(self._decode(data)))
        except InputError as error:
            return _Round(data, error=error)

    def _decode(self, data: bytes | None, encoding: str | None = None) -> str:
        if data is None:
            raise InputError(phrase("files.gone"), self.path.name)
        return tidy(decode(data, self.path.name, encoding), self.path.name)
