"""These actions change the theme, the language and the size of text."""

from explorer.controls.actions.dispatch import everywhere
from explorer.session import commands
from explorer.session.session import Session
from explorer.session.settings import TEXT_SIZES, neighbour
from explorer.words import phrase


@everywhere
def toggle_theme(_: commands.ToggleTheme, session: Session) -> None:
    session.settings.theme = "dark" if session.settings.theme == "light" else "light"


@everywhere
def toggle_language(_: commands.ToggleLanguage, session: Session) -> None:
    session.settings.language = "zh" if session.settings.language == "en" else "en"


@everywhere
def change_text_size(command: commands.ChangeTextSize, session: Session) -> None:
    settings = session.settings
    settings.text_size = neighbour(TEXT_SIZES, settings.text_size, command.direction)
    session.tell(phrase("window.text_size", percent=round(100 * settings.text_size)))
