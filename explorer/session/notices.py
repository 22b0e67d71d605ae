"""These messages interrupt nothing: a notice fades by itself, and a warning stays."""

from pathlib import Path

from explorer.errors import Note
from explorer.session.settings import Settings
from explorer.words import Words, phrase, spell

LEAST_SECONDS, CHARACTERS_A_SECOND = 4, 12
_MOST_NOTES = 7  # A reader names five skipped lines, then counts the rest.


class Notices:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.notice: Words | None = None
        self.warning: Words | None = None  # It stays until its cause is gone.
        self._seconds_left = 0.0

    def tell(self, notice: Words) -> None:
        """Show a notice for as long as it takes to read."""
        length = len(spell(notice, self._settings.language))
        self.notice, self._seconds_left = notice, max(LEAST_SECONDS, length / CHARACTERS_A_SECOND)

    def tell_notes(self, notes: list[Note]) -> None:
        """Show the first remarks on a file that was read, and say how many more there are."""
        language, first, others = self._settings.language, notes[:_MOST_NOTES], notes[_MOST_NOTES:]
        lines = [n._replace(file=n.file and Path(n.file).name).say(language) for n in first]
        if others:
            lines.append(phrase("files.more_notes", count=len(others)).say(language))
        if lines:
            self.tell("\n".join(lines))

    def dismiss(self) -> None:
        self.notice = None

    def advance(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.dismiss()
