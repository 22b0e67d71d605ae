"""DLX1 letter for letter, for names with the marks that mean something else in other files."""

import re
from collections.abc import Callable, Iterator

from explorer.formats.cells import has_quoted_cell
from explorer.formats.matrix.dlx import is_delimited, read_dlx
from explorer.formats.matrix.parts import Parts, is_over_limit, unused_names
from explorer.formats.reading import InputError, Line, Source, bit

_MARK = re.compile(r"""[,;"'\[\]\\#`(){}]|//""")
# What the lenient reading would take for a quote, a separator, a comment or a continued line.
_CHANGED = re.compile(r'^[,;#]|[,;\\]$|//|"|^```')
_MARGIN = re.compile(r"^[,;]+$|^\W*//|^\W*[01]\W*//")
_WORD = re.compile(r"[\w.]+")
_PAIRS = re.compile(r"(?:\s*[(\[{]\d+,\d+[)\]}]){2,}")  # (0,0) (0,1) are names
_ONLY_A_MARK = re.compile(r"#.*|//.*|\\|```.*|[,;]+")


def read_literally_or(source: Source, lenient: Callable[[Source], Parts]) -> Parts:
    """The literal reading is taken where the lenient one fails, or loses a row or a name."""
    top = next(_lines(source), None)
    if top is None or (literal := _read(source, top)) is None:
        return lenient(source)
    changed = [name for name in literal.names if _CHANGED.search(name)]
    unused = unused_names(literal, changed)
    if any(map(_ONLY_A_MARK.fullmatch, unused)) or _has_margin(literal):
        return lenient(source)
    words = _WORD.findall(top.text)
    is_row = bool(words) and all(map(bit, words)) and not _PAIRS.fullmatch(top.text)
    if is_row and changed:
        return lenient(source)
    if not (changed or is_row or is_delimited(top)):
        return literal
    try:
        parts = lenient(source)
    except InputError:
        return literal
    return literal if not (unused or is_row) and _loses(parts, literal, top) else parts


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


def _read(source: Source, top: Line) -> Parts | None:
    one_word = len(top.text.split(None, 1)) == 1
    if not _MARK.search(top.text) or (one_word and len(top.words()) > 1):
        return None
    try:
        parts = read_dlx(source, _lines(source), literal=True)
    except InputError as error:
        if is_over_limit(error) and not (_CHANGED.search(top.text) or is_delimited(top)):
            raise
        return None
    return parts if parts.rows else None


def _lines(source: Source) -> Iterator[Line]:
    """A line that starts with // is a comment here too, unless that is a column's name."""
    names: set[str] | None = None
    for first, block in source.blocks():
        if block.isspace():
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
