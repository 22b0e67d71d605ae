"""The teacher's part of the Lessons menu."""

from pathlib import Path

from explorer.session.choice import Choice
from explorer.session.dialogs import Heading, MenuItem
from explorer.session.edit import commands
from explorer.session.session import Session
from explorer.words import phrase, printable


def own_lessons(session: Session) -> list[MenuItem]:
    course, recent = session.course, [Path(source) for source in session.settings.recent]
    items: list[MenuItem] = [None, Choice(phrase("editor.new"), commands.AskNewLesson())]
    if course and not session.lessons.editor:
        items.append(Choice(phrase("editor.edit"), commands.EditLesson()))
    if recent:
        items.append(Heading(phrase("editor.recent")))
    for path in recent:
        has_twin = sum(other.name == path.name for other in recent) > 1
        name = f"{path.name} ({path.parent.name})" if has_twin else path.name
        is_open = bool(course and course.lesson.source == str(path))
        items.append(Choice(printable(name), commands.OpenRecent(str(path)), is_open))
    return items
