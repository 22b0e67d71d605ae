"""Keeps the open lesson and its file alike: edits are written, and outside changes are shown."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from explorer import clock
from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.stored import unused, write_bytes
from explorer.lessons.editing.version import Version
from explorer.lessons.glyphs import missing_characters
from explorer.session.dialogs import Message
from explorer.session.editor.editor import Editor
from explorer.session.editor.following import put_on_show, same_slide
from explorer.session.editor.lesson_file import LessonFile
from explorer.session.jobs import InlineRunner, Job, Runner
from explorer.storage.files import home
from explorer.words import Words, phrase

if TYPE_CHECKING:
    from explorer.session.session import Session

INTERVAL = 0.3  # seconds between two looks at the file


class LessonSync:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.editor: Editor | None = None
        self.file: LessonFile | None = None
        self.warning: Words | None = None
        self._job: Job[Draft | None] | None = None
        self._next_time = 0.0
        self._warned_of: Draft | None = None  # that quitting would lose it
        self._warning_shown: object = None

    @property
    def shown(self) -> Editor | None:
        """A class sees the slide, and never the editor or its notes."""
        editor, session = self.editor, self.session
        if not editor or not session.course or session.view.presenting or session.homework:
            return None
        return editor if session.course.lesson.source == editor.version.lesson.source else None

    @property
    def state(self) -> object:
        """What can change with no input."""
        editor, course = self.editor, self.session.course
        return self.warning, id(course), editor and (editor.unsaved, editor.index)

    def poll(self) -> None:
        self.follow()
        if self._job and self._job.running:
            return
        self._finish()
        if clock.now() >= self._next_time:
            self._next_time = clock.now() + INTERVAL
            self._start(self.session.runner)

    def follow(self) -> None:
        """Catch up with a turn of the slide, or with another lesson."""
        session, editor = self.session, self.editor
        course = session.course
        source = course.lesson.source if course else ""
        if editor and course and source == editor.version.lesson.source:
            if not course.lesson.in_editor:  # its file has been opened again
                put_on_show(session, editor.lesson, editor.index)
            elif course.index != editor.index:
                editor.turn_to(course.index)
                self._next_time = 0
        elif editor and not self.close_editor():
            put_on_show(session, editor.lesson, editor.index)
        elif source != (str(self.file.path) if self.file else ""):
            self._watch(LessonFile(Path(source)) if Path(source).is_absolute() else None)

    def _watch(self, file: LessonFile | None) -> None:
        self.file, self._job, self.warning, self._next_time = file, None, None, 0
        if file:
            self.session.settings.remember_lesson(str(file.path))

    # The editor.

    def edit(self, path: Path, index: int) -> None:
        file = LessonFile(path.absolute())
        version = file.load()
        index = min(index, len(version.lesson.slides) - 1)
        self.editor = Editor(version, index, self.session.settings.language)
        self._watch(file)
        put_on_show(self.session, self.editor.lesson, index)

    def flush(self) -> bool:
        """Write now, and say whether the file has all the edits."""
        self._finish()
        if self.editor and self.editor.unsaved:
            self._start(InlineRunner())
            self._finish()
        return not (self.editor and self.editor.unsaved)

    def close_editor(self) -> bool:
        """Say whether it is closed: it stays while its edits are in no file."""
        if self.flush() or self._rescue():
            self.editor = None
        return self.editor is None

    def may_quit(self) -> bool:
        """If the edits cannot go into their own file, the first try only tells the user so."""
        if self._warning_shown and self.session.dialog is self._warning_shown:
            return False  # one click on the window's cross comes as two events
        if self.flush() or not self.editor or self._warned_of == self.editor.version.draft:
            return True
        self._warned_of = self.editor.version.draft
        self._rescue()
        self._warning_shown = self.session.dialog
        return False

    def move_to(self, path: Path) -> None:
        """Go on editing in another file."""
        editor, session = self.editor, self.session
        assert editor and self.file
        self._finish()
        write_bytes(path, self.file.encoding.encode(editor.version.draft.text()))
        course = session.course
        if course and course.lesson.source == editor.version.lesson.source:
            self.edit(path, editor.index)
        else:
            self.editor = None
            session.settings.remember_lesson(str(path.absolute()))

    def spare_path(self, kind: str) -> Path:
        assert self.file
        folder = home().absolute() / "lessons"
        with suppress(OSError):  # the write says what is wrong
            folder.mkdir(parents=True, exist_ok=True)
        return unused(folder, f"{self.file.path.stem}-{kind}")

    def _rescue(self) -> bool:
        title = phrase("editor.not_saved")
        try:
            self.move_to(path := self.spare_path("rescued"))
        except InputError as error:
            self.session.dialog = Message(
                title, phrase("editor.at_risk", cause=error.cause), (), True
            )
            return False
        self.session.dialog = Message(title, phrase("editor.rescued", path=str(path)))
        return True

    # The file.

    def take_outside(self, version: Version) -> None:
        session, editor = self.session, self.editor
        assert self.file and self.file.outside and session.course
        self.file.accept(self.file.outside.data)
        lesson, index = version.lesson, same_slide(session.course, version.lesson)
        if editor:
            editor.change(version, index, outside=True)
            lesson, editor.saved = editor.lesson, version.draft
        put_on_show(session, lesson, index)
        if not session.view.presenting:
            reloaded = phrase("editor.reloaded", name=self.file.path.name)
            session.tell(missing_characters(lesson) or reloaded)
        self._report(None)

    def _start(self, runner: Runner) -> None:
        if self.file:
            draft = self.editor.version.draft if self.editor and self.editor.unsaved else None
            self._job = runner.in_thread(partial(self.file.exchange, draft))

    def _finish(self) -> None:
        job, self._job, editor, course = self._job, None, self.editor, self.session.course
        if not job or not self.file:
            return
        try:
            written = job.result()
        except InputError as error:
            self._report(InputError(error.cause, self.file.path.name))
            return
        if editor and written:
            editor.saved = written
        found = self.file.outside and self.file.outside.found
        on_show = course and course.lesson.source == str(self.file.path)
        if isinstance(found, Version) and on_show and not (editor and editor.unsaved):
            self.take_outside(found)
        else:
            self._report(found if isinstance(found, InputError) else None)

    def _report(self, error: InputError | None) -> None:
        editor, outside = self.editor, self.file and self.file.outside
        unsaved = bool(editor and editor.unsaved)
        if editor:
            editor.in_conflict = unsaved and bool(outside)
            editor.cannot_write = unsaved and bool(error) and not outside
            editor.theirs = (
                outside.found if outside and isinstance(outside.found, Version) else None
            )
        if error:
            key = "editor.cannot_save" if unsaved else "editor.cannot_reload"
            self.warning = phrase(key, cause=error.say(self.session.settings.language))
        else:
            self.warning = phrase("editor.conflict") if unsaved and outside else None
