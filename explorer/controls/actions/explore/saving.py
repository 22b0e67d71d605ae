"""These actions save the scene, alone or as a slide of a lesson, and copy the problem."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from explorer.controls.actions.common.picking import ask_for_file, ask_where_to_write, with_suffix
from explorer.controls.actions.dispatch import exploring
from explorer.lessons.slides import Prose
from explorer.lessons.writer import lesson_text, with_slide
from explorer.session.commands import CopyText
from explorer.session.dialogs import Prompt
from explorer.session.explore.commands import files
from explorer.session.explore.commands.files import Copy
from explorer.session.library import LESSON_READER, read_lesson
from explorer.session.session import Session
from explorer.storage.text import with_line_ends_of
from explorer.words import phrase


@exploring
def ask_save(_: files.AskSave, session: Session) -> None:
    session.workspace.pause()
    title, hint = phrase("commands.ask_save"), phrase("files.save_hint")
    ask_where_to_write(session, title, hint, "scene.toml", files.SaveScene)


@exploring
def save_scene(command: files.SaveScene, session: Session) -> None:
    session.store.write(command.path, lesson_text([session.workspace.scene()]))
    key = "logs.saved_without" if session.document.setup.log else "files.saved"
    session.tell(phrase(key, name=command.path.name))


@exploring
def ask_add_slide(_: files.AskAddSlide, session: Session) -> None:
    def ask_file(text: str) -> None:
        add = partial(_add_slide, session, text)
        ask_for_file(session, title, phrase("files.add_hint"), session.lessons.last_added_to, add)

    session.workspace.pause()
    title = phrase("commands.ask_add_slide")
    session.dialog = Prompt(title, phrase("files.slide_text"), ask_file)


@exploring
def copy(_: Copy, session: Session) -> None:
    session.requests.append(CopyText(session.puzzle.text()))


def _add_slide(session: Session, text: str, path: Path) -> None:
    path, course = with_suffix(path, ".toml"), session.course
    prose = Prose(**{session.settings.language: text.strip()})
    before = session.store.read(path)
    lesson = None if before is None else session.store.read_text(path)
    slide = replace(session.workspace.scene(), text=prose)
    lesson, number = with_slide(lesson, slide, LESSON_READER, str(path))
    session.store.write(path, with_line_ends_of(before, lesson))
    session.lessons.last_added_to = path.name
    if course and not session.lessons.editor and course.lesson.source == str(path.absolute()):
        longer = read_lesson(session.store, path, rehearse=False)
        session.workspace.course = replace(course, lesson=longer)
    session.tell(phrase("files.added", number=number, name=path.name))
