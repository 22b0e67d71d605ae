"""DLX1 letter for letter, for names with the marks that mean something else in other files."""

import re
from collections.abc import Callable, Iterator

from explorer.errors import InputError
from explorer.formats.cells import has_quoted_cell
from explorer.formats.matrix.dlx import is_delimited, read_dlx
from explorer.formats.matrix.parts import ROWS_BEFORE_COUNT, Parts, is_over_limit, unused_names
from explorer.formats.reading import Line, Source, bit
from explorer.storage.text import MOST_BYTES

_MARK = re.compile(r"""[,;"'\[\]\\#`(){}]|//""")
# What the lenient reading would take for a quote, a separator, a comment or a continued line.
_CHANGED = re.compile(r'^[,;#]|[,;\\]$|//|"|^```')
_MARGIN = re.compile(r"^[,;]+$|^\W*//|^\W*[01]\W*//")
_SEPARATOR = re.compile("[,;]")
_LISTED = re.compile(r'(?:"\w+"|\w+)[,;]*')
_COMMENTS = re.compile(r"(?:\s++|(?://[ !]|\|).*+)*+")
_WORD = re.compile(r"[\w.]+")
_PAIRS = re.compile(r"(?:\s*[(\[{]\d+,\d+[)\]}]){2,}")  # (0,0) (0,1) are names
_ONLY_A_MARK = re.compile(r"#.*|//.*|\\|```.*|[,;]+")


def read_literally_or(source: Source, lenient: Callable[[Source], Parts]) -> Parts:
    """The literal reading is taken where the lenient one fails, or loses a row or a name."""
    top = next(_lines(source), None)
    if top is None or not _MARK.search(top.text) or len(top.text) > MOST_BYTES // 4:
        return lenient(source)
    names = [name for name in top.text.split() if name != "|"]
    if len(names) == 1 and _SEPARATOR.search(names[0]):
        return lenient(source)
    changed = [name for name in names if _CHANGED.search(name)]
    words = set(_WORD.findall(top.text))
    is_row = bool(words) and all(map(bit, words)) and not _PAIRS.fullmatch(top.text)
    if is_row and changed:
        return lenient(source)
    # Then a lenient reading that works, or goes far, is right, and a large file is read once.
    plain = not changed or (is_delimited(top) and all(map(_LISTED.fullmatch, changed)))
    try:
        parts = lenient(source)
    except InputError as error:
        if plain and (is_over_limit(error) or (error.line or 0) > top.number + ROWS_BEFORE_COUNT):
            raise
        if literal := _read(source, changed):
            return literal
        raise
    if is_row or (plain and (changed or list(parts.names) == names)):
        return parts
    literal = _read(source, changed)
    taken = literal and not unused_names(literal, changed) and _loses(parts, literal, top)
    return literal if literal and taken else parts


def _has_margin(parts: Parts) -> bool:
    """A lone separator or a comment that is in every line is not a name."""
    marks = [c for c, name in enumerate(parts.names, 1) if _MARGIN.search(name)][:2]
    return any(all(column in row for row in parts.rows) for column in marks)


def _loses(parts: Parts, literal: Parts, top: Line) -> bool:
    """Whether the lenient reading dropped more than a comment, quotes or a list's separators."""
    if "//" in literal.names:
        return False
    if len(parts.rows) < len(literal.rows):
        return True
    if has_quoted_cell(top.text):
        return False
    return len(parts.names) < len(literal.names) or not is_delimited(top)


def _read(source: Source, changed: list[str]) -> Parts | None:
    try:
        parts = read_dlx(source, _lines(source), literal=True)
    except InputError:
        return None
    stray = any(map(_ONLY_A_MARK.fullmatch, unused_names(parts, changed))) or _has_margin(parts)
    return parts if parts.rows and not stray else None


def _lines(source: Source) -> Iterator[Line]:
    """A line that starts with // is a comment here too, unless that is a column's name."""
    names: set[str] | None = None
    for first, block in source.blocks():
        if not names and _COMMENTS.fullmatch(block):
            continue
        for number, text in enumerate(block.split("\n"), first):
            start = text.lstrip()
            if not start or start[0] == "|":
                continue
            if start.startswith("//"):
                word = start.split(None, 1)[0]
                if word in ("//", "//!") if names is None else word not in names:
                    continue
            if names is None:
                names = set(re.findall(r"(?<!\S)//\S*", text)) if "//" in text else set()
            yield Line(number, text)
