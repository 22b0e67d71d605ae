"""A user's file that we keep up to date, though other programs may change it or take it away."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from explorer.errors import InputError
from explorer.storage.saver import Saver
from explorer.storage.store import Store
from explorer.storage.text import decode, tidy, with_line_ends_of
from explorer.words import phrase

Content = TypeVar("Content")


class TrackedFile(Saver, Generic[Content]):
    """`text` replaces only what we last saw in the file. Until it can, it waits in a spare."""

    def __init__(
        self,
        store: Store,
        path: Path,
        parse: Callable[[str], Content],
        spare: Callable[[], Path],
        encoding: str | None = None,
    ) -> None:
        """Read the file. `parse` makes sense of its text, and `spare` names the spare file."""
        self.store, self.path, self._parse, self._name_spare = store, path.absolute(), parse, spare
        self._known = self._found = store.read(self.path)  # as we left it, and at the last look
        self.text = self._saved = self._decode(self._known, encoding)
        self.spare: Path | None = None
        self._spared = ""  # the text that the spare holds
        self.theirs: Content | None = None  # what another program has left in the file
        self.error: InputError | None = None  # why the file could not be read or written

    @property
    def unsaved(self) -> bool:
        return self.text != self._saved

    @property
    def safe(self) -> bool:
        """The text is in the file, or in the spare."""
        return self.text in (self._saved, self._spared)

    @property
    def at_risk(self) -> bool:
        """The text could be written neither to the file nor to the spare."""
        return self.unsaved and self.failure is not None

    @property
    def changed(self) -> bool:
        """Another program has changed the file, or taken it away."""
        return self._found != self._known

    def take_theirs(self, text: str) -> None:
        """Go on from what is in the file, which this text stands for. A spare is left behind."""
        self.text = self._saved = text
        self._known, self.theirs, self.spare, self._spared = self._found, None, None, ""

    def keep_ours(self, copy: Path) -> bool:
        """Write over the file. Say whether it held anything, which has then gone to the copy."""
        if found := self._found:
            self.store.write(copy, found)
        self._known, self.theirs = found, None
        self.save_now()
        return bool(found)

    def _next_round(self) -> Callable[[], None]:
        return self._exchange

    def _exchange(self) -> None:
        text = self.text
        try:
            self._look_and_write(text)
        except InputError as error:
            self.error = error
        if text not in (self._saved, self._spared):
            self.spare = self.spare or self._name_spare()
            self.store.write(self.spare, text)
            self._spared = text

    def _look_and_write(self, text: str) -> None:
        found = self.store.read(self.path)
        if found == self._known and text != self._saved:
            self.store.write(self.path, found := with_line_ends_of(found, text))
            self._known, self._found, self._saved, self._spared = found, found, text, ""
            if self.spare and self.spare != self.path:
                self.store.remove(self.spare)
        # The other program may be half way through, so a change counts once two looks agree.
        if found == self._known or found != self._found:
            self._found, self.theirs, self.error = found, None, None
        elif self.theirs is None and not self.error:
            self.theirs = self._parse(self._decode(found))

    def _decode(self, data: bytes | None, encoding: str | None = None) -> str:
        if data is None:
            raise InputError(phrase("files.gone"), self.path.name)
        return tidy(decode(data, self.path.name, encoding), self.path.name)
