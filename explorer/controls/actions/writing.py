"""From the field that has the keyboard to the lesson."""

from copy import copy

from explorer.session.editor.following import put_on_show
from explorer.session.editor.text_box import MOST_CHARACTERS, TextBox
from explorer.session.session import Session
from explorer.words import phrase


def insert_text(session: Session, text: str, kind: str | None = None) -> bool:
    """Say whether a field has the keyboard."""
    editor = session.lesson_sync.shown
    if not editor or not editor.box:
        return False
    before = copy(editor.box)
    if not editor.box.insert(text):
        session.tell(phrase("editor.too_long", most=MOST_CHARACTERS))
    change_text(session, before, kind)
    return True


def change_text(session: Session, before: TextBox, kind: str | None) -> None:
    if editor := session.lesson_sync.shown:
        editor.take_typing(before, kind)
        put_on_show(session, editor.lesson, editor.index)
