"""Opening and closing the lesson editor, and the files that it works on."""

from dataclasses import replace
from pathlib import Path

from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.picking import ask_where_to_write
from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.lessons.slides import Prose
from explorer.lessons.writer import lesson_text
from explorer.session.commands import OpenFile
from explorer.session.editor import commands
from explorer.session.kept import copy_path
from explorer.session.library import SHIPPED_LESSONS
from explorer.session.session import Session
from explorer.words import LANGUAGES, phrase


@carry_out.register
def ask_new_lesson(_: commands.AskNewLesson, session: Session) -> None:
    session.pause()
    title, hint = phrase("editor.new"), phrase("editor.new_hint")
    name = session.store.unused(session.folder / "lesson.toml").name
    ask_where_to_write(session, title, hint, name, commands.NewLesson)


@carry_out.register
def new_lesson(command: commands.NewLesson, session: Session) -> None:
    title = Prose(**{session.settings.language: command.path.stem})
    scene = session.scene()
    first = replace(scene, title=title, panels=scene.panels[:2])  # as many as a class sees
    session.lesson_sync.edit_anew(command.path, lesson_text([first]), 0)


@carry_out.register
def edit_lesson(_: commands.EditLesson, session: Session) -> None:
    """A lesson that is shipped or pasted is edited as a copy."""
    session.lesson_sync.follow()
    if not (course := session.course) or session.lesson_sync.editor:
        return
    session.pause()
    if Path(course.lesson.source).is_absolute():
        session.lesson_sync.edit(Path(course.lesson.source), course.index)
    else:
        ask_copy(commands.AskCopy(), session)


@carry_out.register
def ask_copy(_: commands.AskCopy, session: Session) -> None:
    if course := session.course:
        title, hint = phrase("editor.copy"), phrase("editor.copy_hint")
        name = session.store.unused(session.folder / f"{course.lesson.name}.toml").name
        ask_where_to_write(session, title, hint, name, commands.EditCopy)


@carry_out.register
def edit_copy(command: commands.EditCopy, session: Session) -> None:
    if editor := session.lesson_sync.editor:
        session.lesson_sync.edit_anew(command.path, editor.file.text, editor.index)
    elif course := session.course:
        lesson = course.lesson
        if lesson.source:
            text = SHIPPED_LESSONS.text(lesson.source)
        else:
            draft = Draft.of(lesson_text(lesson.slides))
            for language in LANGUAGES:
                if title := getattr(lesson.title, language):
                    draft = draft.with_prose(None, "title", language, title)
            text = draft.text()
        session.lesson_sync.edit_anew(command.path, text, course.index)


@carry_out.register
def open_recent(command: commands.OpenRecent, session: Session) -> None:
    path, settings = Path(command.source), session.settings
    if session.store.read(path) is None:
        settings.recent = tuple(source for source in settings.recent if source != command.source)
        raise InputError(phrase("editor.gone"), command.source)
    carry_out(OpenFile(path), session)


@carry_out.register
def close_editor(_: commands.CloseEditor, session: Session) -> None:
    if editor := session.lesson_sync.editor:
        editor.file.save_now()
    session.lesson_sync.editor = None


@carry_out.register
def keep_mine(_: commands.KeepMine, session: Session) -> None:
    """Write over the file. What the other program wrote goes to Kept work."""
    if (file := session.lesson_sync.file) and file.changed:
        copy = copy_path(session.store, file.path, "outside")
        if file.keep_ours(copy):
            session.tell(phrase("editor.theirs_kept", name=copy.name))


@carry_out.register
def take_theirs(_: commands.TakeTheirs, session: Session) -> None:
    session.lesson_sync.take_theirs()
