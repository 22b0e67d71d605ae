"""A link is a site's address, then `#`, then what to open: `#lesson=pruning&slide=3`.

A browser never sends what follows `#` to the server. Links are stored data, like files: whatever a
release has written opens in every later one.
"""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from explorer.errors import InputError, quoted
from explorer.words import LANGUAGES, phrase

THEMES = "light", "dark"

# Mail breaks long lines, and a reply puts ">" before each. Some programs add unseen break points.
_LINE_BREAK = re.compile(r"(?<![ \t])[ \t]*+\r?\n[ \t>]*+(?![\r\n])|[\u00ad\u200b\u2060]")
_GAPS = re.compile(r"[\s>\u00ad\u200b\u2060]+")
_END_OF_VALUE = re.compile(r'[\s<>"\]，。、；！？）】》”]')
_PUNCTUATION = ".,;:!?)}'’*_`…"
_STARTS_WITH_ADDRESS = re.compile(r"\s*+[^#\n]*://")
_ONLY_AN_ADDRESS = re.compile(r"\s*+(?:https?://|#\w+=)\S*\s*")
_MOST_ENCODINGS = 3  # A mail filter encodes a link again, inside a link of its own.


class Link(NamedTuple):
    """The values of a link, as text. They are checked when the link is opened."""

    example: str | None = None
    strategy: str | None = None
    order: str | None = None
    grain: str | None = None
    at: str | None = None
    lesson: str | None = None
    slide: str | None = None
    language: str | None = None
    theme: str | None = None
    embed: bool = False
    scene: str | None = None  # It is written last, so a link that is cut short always says so.

    @property
    def opens_something(self) -> bool:
        return (self.example, self.lesson, self.scene) != (None, None, None)

    def fragment(self) -> str:
        """Return what follows `#`."""
        values = self._asdict() | {"embed": "1" if self.embed else None}
        given = ((key, values[field]) for key, field in _FIELDS.items())
        return "&".join(f"{key}={_encoded(value)}" for key, value in given if value is not None)

    def address(self, base: str) -> str:
        return f"{base.partition('#')[0]}#{self.fragment()}"


_FIELDS = {"lang" if field == "language" else field: field for field in Link._fields}  # by key


def _encoded(value: str) -> str:
    """Encode a value, and also its last character if a reader would take that for punctuation."""
    text = quote(value, safe="")
    return f"{text[:-1]}%{ord(text[-1]):X}" if text.endswith(tuple(_PUNCTUATION)) else text


def read_link(text: str) -> Link:
    """Read a link, as it is after a chat program or mail has passed it on. This never fails.

    A key that is not known is ignored, as is a language or a theme that this release lacks.
    """
    text = _LINE_BREAK.sub("", text)
    for _ in range(_MOST_ENCODINGS):
        if "=" not in text.partition("#")[2]:
            text = unquote(text)
    values: dict[str, str] = {}
    for pair in text.partition("#")[2].replace("&amp;", "&").split("&"):
        key, equals, value = pair.partition("=")
        if equals and key in _FIELDS:
            values.setdefault(_FIELDS[key], _value(key, value))
    embed = values.pop("embed", None) == "1"
    link = Link(**values, embed=embed)
    return link._replace(
        language=link.language if link.language in LANGUAGES else None,
        theme=link.theme if link.theme in THEMES else None,
    )


def _value(key: str, text: str) -> str:
    """Decode a value, without the punctuation and the words that follow a link in a sentence."""
    if key == "scene":  # It knows its own length. An address bar turns its line breaks into spaces.
        return _GAPS.sub("", unquote(text))
    if key == "lesson":  # A file's name may hold any character, so what is encoded belongs to it.
        return unquote(_first_word(text))
    return _first_word(unquote(text))


def _first_word(text: str) -> str:
    return _END_OF_VALUE.split(text, maxsplit=1)[0].rstrip(_PUNCTUATION)


def is_link(text: str) -> bool:
    """Say whether a pasted text is a link, and not a problem or a lesson that mentions one."""
    if _ONLY_AN_ADDRESS.fullmatch(text):
        return True
    return bool(_STARTS_WITH_ADDRESS.match(text)) and read_link(text).opens_something


def site_address(typed: str) -> str:
    """Return the address of a site as a link starts with it, or raise InputError."""
    address = typed.strip().partition("#")[0]
    address = address if "://" in address else f"https://{address}"
    try:
        parts = urlsplit(address)
        host = parts.hostname or ""
        on_the_web = parts.scheme in ("http", "https") and re.fullmatch(r"[\w:-][\w.:-]*", host)
        if (on_the_web and parts.port != 0) or (parts.scheme == "file" and parts.path):
            return quote(address, safe="%/:?=&@+,;[]")
    except ValueError:
        pass
    raise InputError(phrase("share.not_an_address", text=quoted(typed)))
