"""Keeps the open lesson and its file alike: edits are written, and outside changes are shown."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.version import Version
from explorer.lessons.glyphs import missing_characters
from explorer.session.dialogs import Message
from explorer.session.editor.editor import Editor
from explorer.session.editor.following import put_on_show, same_slide
from explorer.session.kept import copy_path
from explorer.session.library import LESSON_READER
from explorer.storage.tracked import TrackedFile
from explorer.words import Words, phrase

if TYPE_CHECKING:
    from explorer.session.session import Session

LessonFile = TrackedFile[Version]


class LessonSync:
    def __init__(self, session: "Session") -> None:
        self.session = session
        self.editor: Editor | None = None
        self.files: list[LessonFile] = []  # the open lesson's, and any with edits still to write
        self._source = ""  # of the lesson that is being followed

    @property
    def file(self) -> LessonFile | None:
        return next((file for file in self.files if str(file.path) == self._source), None)

    @property
    def shown(self) -> Editor | None:
        """A class sees the slide, and never the editor or its notes."""
        editor, session = self.editor, self.session
        if not editor or not session.course or session.view.presenting or session.homework:
            return None
        return editor if session.course.lesson.source == editor.version.lesson.source else None

    @property
    def safe_source(self) -> str:
        """Where the next start finds the open lesson with all of its edits."""
        file, course = self.file, self.session.course
        if file and file.unsaved and file.spare:
            return str(file.spare)
        return course.lesson.source if course else ""

    @property
    def warning(self) -> Words | None:
        file, language = self.file, self.session.settings.language
        if any(each.at_risk for each in self.files):
            return phrase("editor.at_risk")
        if file and file.error:
            cause = InputError(file.error.cause, file.path.name, file.error.line).say(language)
            return phrase(f"editor.cannot_{'save' if file.unsaved else 'reload'}", cause=cause)
        return phrase("editor.conflict") if file and file.unsaved and file.theirs else None

    def poll(self) -> None:
        self.follow()
        for file in [*self.files]:
            file.poll(self.session.runner)
            if file is not self.file and file.safe:
                self._let_go(file)
        if self.file and self.file.theirs and not self.file.unsaved:
            self.take_theirs()

    def follow(self) -> None:
        """Catch up with a turn of the slide, or with another lesson."""
        session, editor, course = self.session, self.editor, self.session.course
        if (source := course.lesson.source if course else "") != self._source:
            self.editor, self._source = None, source
            if Path(source).is_absolute():
                with suppress(InputError):  # Editing it says what is wrong.
                    self.track(Path(source))
        elif editor and course and not course.lesson.in_editor:  # Its file was opened again.
            put_on_show(session, editor.lesson, editor.index)
        elif editor and course and course.index != editor.index:
            editor.turn_to(course.index)

    def track(self, path: Path, encoding: str | None = None) -> LessonFile:
        """Follow this lesson's file from now on."""
        store, path = self.session.store, path.absolute()
        if not (file := next((each for each in self.files if each.path == path), None)):
            spare = partial(copy_path, store, path, "rescued")
            file = TrackedFile(store, path, partial(_version, path=path), spare, encoding)
            self.files.append(file)
        self._source = str(path)
        self.session.settings.remember_lesson(self._source)
        return file

    def edit(self, path: Path, index: int) -> None:
        file = self.track(path)
        version = _version(file.text, file.path, rehearse=False)
        index = min(index, len(version.lesson.slides) - 1)
        self.editor = Editor(version, file, index, self.session.settings.language)
        put_on_show(self.session, self.editor.lesson, index)

    def edit_anew(self, path: Path, text: str, index: int) -> None:
        """Write a lesson to this file, and go on editing there."""
        self.session.store.write(path := path.absolute(), text)
        moved = self.editor.file if self.editor and self.editor.file.text == text else None
        self.files = [file for file in self.files if file.path != path and file is not moved]
        self.edit(path, index)

    def take_theirs(self) -> None:
        """Show what another program has written. In the editor, undo brings our version back."""
        session, editor, file = self.session, self.editor, self.file
        if not (file and (version := file.theirs) and session.course):
            return
        file.take_theirs(version.draft.text())
        lesson, index = version.lesson, same_slide(session.course, version.lesson)
        if editor:
            editor.change(version, index, outside=True)
            lesson = editor.lesson
        put_on_show(session, lesson, index)
        if not session.view.presenting:
            reloaded = phrase("editor.reloaded", name=file.path.name)
            session.tell(missing_characters(lesson) or reloaded)

    def _let_go(self, file: LessonFile) -> None:
        self.files.remove(file)
        if file.unsaved and file.spare:
            self.session.settings.remember_lesson(str(file.spare))
            said = phrase("editor.rescued", name=file.spare.name)
            self.session.dialog = self.session.dialog or Message(phrase("editor.not_saved"), said)


def _version(text: str, path: Path, rehearse: bool = True) -> Version:
    lesson = LESSON_READER.parse(text, path.name, rehearse)
    return Version(Draft.of(text), replace(lesson, source=str(path)))
