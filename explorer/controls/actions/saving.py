"""Saving the scene, by itself or as a slide of a lesson."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.picking import ask_for_file, ask_where_to_write, with_suffix
from explorer.lessons.slides import Prose
from explorer.lessons.writer import lesson_text, with_slide
from explorer.session import commands
from explorer.session.dialogs import Prompt
from explorer.session.editor.commands import AddSlide
from explorer.session.library import LESSON_READER, read_lesson
from explorer.session.session import Session
from explorer.storage.text import with_line_ends_of
from explorer.words import phrase


@carry_out.register
def ask_save(_: commands.AskSave, session: Session) -> None:
    session.pause()
    title, hint = phrase("commands.ask_save"), phrase("files.save_hint")
    ask_where_to_write(session, title, hint, "scene.toml", commands.SaveScene)


@carry_out.register
def save_scene(command: commands.SaveScene, session: Session) -> None:
    session.store.write(command.path, lesson_text([session.scene()]))
    key = "logs.saved_without" if session.document.setup.log else "files.saved"
    session.tell(phrase(key, name=command.path.name))


@carry_out.register
def ask_add_slide(_: commands.AskAddSlide, session: Session) -> None:
    def ask_file(text: str) -> None:
        add = partial(_add_slide, session, text)
        ask_for_file(session, title, phrase("files.add_hint"), session.lesson_file, add)

    if session.lesson_sync.shown:
        carry_out(AddSlide(), session)
        return
    session.pause()
    title = phrase("commands.ask_add_slide")
    session.dialog = Prompt(title, phrase("files.slide_text"), ask_file)


def _add_slide(session: Session, text: str, path: Path) -> None:
    path, course = with_suffix(path, ".toml"), session.course
    prose = Prose(**{session.settings.language: text.strip()})
    before = session.store.read(path)
    lesson = None if before is None else session.store.read_text(path)
    lesson, number = with_slide(
        lesson, replace(session.scene(), text=prose), LESSON_READER, str(path)
    )
    session.store.write(path, with_line_ends_of(before, lesson))
    session.lesson_file = path.name
    if course and not session.lesson_sync.editor and course.lesson.source == str(path.absolute()):
        session.course = replace(course, lesson=read_lesson(session.store, path, rehearse=False))
    session.tell(phrase("files.added", number=number, name=path.name))
