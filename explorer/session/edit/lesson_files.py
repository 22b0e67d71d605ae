"""Keeps the open lesson and its file alike: edits are written, and outside changes are shown."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.errors import InputError
from explorer.jobs import Runner
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.version import Version
from explorer.lessons.glyphs import missing_characters
from explorer.session.edit.editor import Editor
from explorer.session.edit.following import put_on_show, same_slide
from explorer.session.explore.workspace import Workspace
from explorer.session.kept import copy_path
from explorer.session.library import LESSON_READER
from explorer.session.notices import Notices
from explorer.session.settings import Settings
from explorer.storage.store import Store
from explorer.storage.tracked import TrackedFile
from explorer.words import Words, phrase

LessonFile = TrackedFile[Version]


class LessonFiles:
    def __init__(
        self, workspace: Workspace, store: Store, settings: Settings, notices: Notices
    ) -> None:
        self._workspace, self._store = workspace, store
        self._settings, self._notices = settings, notices
        self.files: list[LessonFile] = []  # the open lesson's, and any with edits still to write
        self.last_added_to = "lesson.toml"  # the name of the last one to get a slide
        self._editor: Editor | None = None
        self._followed = ""  # the source of the lesson that was open at the last look

    @property
    def _source(self) -> str:
        course = self._workspace.course
        return course.lesson.source if course else ""

    @property
    def file(self) -> LessonFile | None:
        """The open lesson's file, if it has one."""
        return next((file for file in self.files if str(file.path) == self._source), None)

    @property
    def editor(self) -> Editor | None:
        return self._editor if self._editor and self._editor.file is self.file else None

    @property
    def safe_source(self) -> str:
        """Where the next start finds the open lesson with all of its edits."""
        file = self.file
        return str(file.spare) if file and file.unsaved and file.spare else self._source

    @property
    def warning(self) -> Words | None:
        file, language = self.file, self._settings.language
        if any(each.at_risk for each in self.files):
            return phrase("editor.at_risk")
        if file and file.error:
            cause = InputError(file.error.cause, file.path.name, file.error.line).say(language)
            return phrase(
                "editor.cannot_save" if file.unsaved else "editor.cannot_reload", cause=cause
            )
        return phrase("editor.conflict") if file and file.unsaved and file.theirs else None

    def poll(self, runner: Runner, quietly: bool) -> None:
        self.follow()
        for file in [*self.files]:
            file.poll(runner)
            if file is not self.file and file.safe:
                self._let_go(file)
        if self.file and self.file.theirs and not self.file.unsaved:
            self.take_theirs(quietly)

    def follow(self) -> None:
        """Catch up with a turn of the slide, or with another lesson."""
        editor, course = self.editor, self._workspace.course
        if self._source != self._followed:
            self._editor, self._followed = editor, self._source
            if Path(self._source).is_absolute():
                with suppress(InputError):  # Editing it says what is wrong.
                    self.track(Path(self._source))
        elif editor and course and not course.lesson.in_editor:  # Its file was opened again.
            put_on_show(self._workspace, editor.lesson, editor.index)
        elif editor and course and course.index != editor.index:
            editor.turn_to(course.index)

    def track(self, path: Path, encoding: str | None = None) -> LessonFile:
        """Follow this file, for as long as its lesson is open."""
        store, path = self._store, path.absolute()
        if not (file := next((each for each in self.files if each.path == path), None)):
            spare = partial(copy_path, store, path, "rescued")
            file = TrackedFile(store, path, partial(_version, path=path), spare, encoding)
            self.files.append(file)
        self._settings.remember_lesson(str(path))
        return file

    def edit(self, path: Path, index: int) -> None:
        file = self.track(path)
        version = _version(file.text, file.path, rehearse=False)
        index = min(index, len(version.lesson.slides) - 1)
        self._editor = Editor(version, file, index, self._settings.language)
        put_on_show(self._workspace, self._editor.lesson, index)

    def edit_anew(self, path: Path, text: str, index: int) -> None:
        """Write a lesson to this file, and go on editing there."""
        self._store.write(path := path.absolute(), text)
        moved = self.file if self.file and self.file.text == text else None
        self.files = [file for file in self.files if file.path != path and file is not moved]
        self.edit(path, index)

    def close_editor(self) -> None:
        if self.file:
            self.file.save_now()
        self._editor = None

    def take_theirs(self, quietly: bool = False) -> None:
        """Show what another program has written. In the editor, undo brings our version back."""
        course, editor, file = self._workspace.course, self.editor, self.file
        if not (course and file and (version := file.theirs)):
            return
        file.take_theirs(version.draft.text())
        lesson, index = version.lesson, same_slide(course, version.lesson)
        if editor:
            editor.change(version, index, outside=True)
            lesson = editor.lesson
        put_on_show(self._workspace, lesson, index)
        if not quietly:
            reloaded = phrase("editor.reloaded", name=file.path.name)
            self._notices.tell(missing_characters(lesson) or reloaded)

    def _let_go(self, file: LessonFile) -> None:
        self.files.remove(file)
        if file.unsaved and file.spare:
            self._settings.remember_lesson(str(file.spare))
            self._notices.tell(phrase("editor.rescued", name=file.path.name, copy=file.spare.name))


def _version(text: str, path: Path, rehearse: bool = True) -> Version:
    lesson = LESSON_READER.parse(text, path.name, rehearse)
    return Version(Draft.of(text), replace(lesson, source=str(path)))
