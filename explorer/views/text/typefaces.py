"""Which of the bundled fonts a text is set in."""

from explorer.shapes import Font

# There is no font fallback, so a text with any Chinese in it is set wholly in the second file.
# The first file exists because the second takes far longer to open.
FILES: dict[Font, tuple[str, str]] = {
    "regular": ("NotoSansSC-Latin-Regular.ttf", "NotoSansSC-Regular.ttf"),
    "bold": ("NotoSansSC-Latin-Bold.ttf", "NotoSansSC-Bold.ttf"),
    "code": ("JetBrainsMono-Regular.ttf", "NotoSansSC-Regular.ttf"),
    "code-bold": ("JetBrainsMono-Bold.ttf", "NotoSansSC-Bold.ttf"),
}


def file_for(text: str, font: Font) -> str:
    return FILES[font][max(text, default="") >= "\u2e80"]
