"""Writing a matrix so that it reads back, in a size that follows its ones, rows and names."""

import re
from collections.abc import Iterable
from itertools import chain

from explorer.errors import InputError
from explorer.formats.matrix.marks import COLUMN_NAMES, ROW_NAMES, names_line, secondary_line
from explorer.formats.matrix.numbered import numbered_lines
from explorer.formats.matrix.parts import Parts, default_names
from explorer.formats.matrix.read import LINES_ABOVE, read_matrix
from explorer.formats.reading import Source
from explorer.storage.text import MOST_BYTES

_SMALL = 10_000  # cells of a table, or bytes of names, that are never too many
_WIDEST_TABLE = 100
_BYTES_A_ONE = 64  # on average; longer names are written once, and numbered


def write_matrix(parts: Parts) -> str:
    """A table or DLX1 where that reads back the same, and otherwise numbered rows."""
    row_names = _text(names_line(ROW_NAMES, parts.row_names))
    parts = parts._replace(row_names=())
    named = parts.names != default_names(len(parts.names))
    small = len(parts.rows) * len(parts.names) <= _SMALL
    as_table = parts.rows and not named and not parts.secondary
    # DLX1 has no way to write an empty row.
    if small and (not all(parts.rows) or (as_table and len(parts.names) <= _WIDEST_TABLE)):
        if _reads_back(text := _table(parts), parts):
            return row_names + text
    elif all(parts.rows) and _is_compact(parts, MOST_BYTES // 2 - len(row_names.encode())):
        text = _dlx(parts)
        if _reads_back(text, parts):
            return row_names + text
    names = names_line(COLUMN_NAMES, parts.names if named else ())
    return row_names + _text(chain(names, secondary_line(parts.secondary), numbered_lines(parts)))


def _text(lines: Iterable[str]) -> str:
    return "".join([line + "\n" for line in lines])


def _is_compact(parts: Parts, most: int) -> bool:
    sizes = [0, *(len(name.encode()) + 1 for name in parts.names)]
    body = sum(map(sizes.__getitem__, chain.from_iterable(parts.rows)))
    return body <= min(_SMALL + _BYTES_A_ONE * sum(map(len, parts.rows)), most - sum(sizes))


def _reads_back(text: str, parts: Parts) -> bool:
    """With plain words for names the first lines are enough to try: they decide the format."""
    count = LINES_ABOVE + 2
    if len(parts.rows) > count and re.fullmatch(
        r"[0-9A-Za-z_\u4e00-\u9fff]+", "".join(parts.names)
    ):
        above_rows = 2 if text.startswith("//") else 1
        text = "\n".join(text.split("\n", above_rows + count)[:-1])
        parts = parts._replace(rows=parts.rows[:count])
    try:
        return read_matrix(Source(text, "")) == parts
    except InputError:
        return False


def _table(parts: Parts) -> str:
    columns = range(1, len(parts.names) + 1)
    rows = (" ".join("1" if c in row else "0" for c in columns) for row in map(set, parts.rows))
    return _text([*secondary_line(parts.secondary), " ".join(parts.names), *rows])


def _dlx(parts: Parts) -> str:
    names, primary = parts.names, len(parts.names) - len(parts.secondary)
    if parts.secondary and 0 < primary < min(parts.secondary):
        top = [" ".join([*names[:primary], "|", *names[primary:]])]
    else:
        top = [*secondary_line(parts.secondary), " ".join(names)]
    return _text(chain(top, (" ".join([names[c - 1] for c in row]) for row in parts.rows)))
