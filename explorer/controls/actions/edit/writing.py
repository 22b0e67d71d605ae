"""From the field that has the keyboard to the lesson."""

from copy import copy

from explorer.session.edit.following import put_on_show
from explorer.session.edit.text_box import MOST_CHARACTERS, TextBox
from explorer.session.session import Session
from explorer.words import phrase


def insert_text(session: Session, text: str, kind: str | None = None) -> bool:
    """Put text into the field that has the keyboard, and say whether there is one."""
    editor = session.editor
    if not editor or not editor.box:
        return False
    before = copy(editor.box)
    if not editor.box.insert(text):
        session.tell(phrase("editor.too_long", most=MOST_CHARACTERS))
    change_text(session, before, kind)
    return True


def change_text(session: Session, before: TextBox, kind: str | None) -> None:
    if editor := session.editor:
        editor.take_typing(before, kind)
        put_on_show(session.workspace, editor.lesson, editor.index)
