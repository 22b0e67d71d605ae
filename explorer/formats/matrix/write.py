"""Writing a matrix so that it reads back."""

import re

from explorer.formats.matrix.parts import Parts, default_names
from explorer.formats.matrix.read import LINES_ABOVE, NAMES_MARK, SECONDARY_MARK, read_matrix
from explorer.formats.reading import InputError, Source

_UNSAFE_NAME = re.compile(r"^[,;`]|[,;\\]$|//|[\"|:]")


def write_matrix(parts: Parts) -> str:
    """A text that reads back as the same matrix, whatever its names."""
    plain = default_names(len(parts.names))
    if parts.names == plain:
        return _write(parts)
    if not any(map(_UNSAFE_NAME.search, parts.names)) and _reads_back(text := _write(parts), parts):
        return text
    return " ".join([NAMES_MARK, *parts.names]) + "\n" + _write(parts._replace(names=plain))


def _reads_back(text: str, parts: Parts) -> bool:
    """The first lines are enough to try, because they decide the format."""
    count = LINES_ABOVE + 2
    head = "\n".join(text.split("\n", count)[:count])
    above_rows = 2 if text.startswith(SECONDARY_MARK) else 1
    rows = parts.rows[: count - above_rows]
    try:
        return read_matrix(Source(head, "")) == parts._replace(rows=rows)
    except InputError:
        return False


def _write(parts: Parts) -> str:
    names, rows, secondary = parts
    width, primary = len(names), len(names) - len(secondary)
    plain_table = rows and not secondary and names == default_names(width) and width <= 100
    if all(rows) and not plain_table:
        lines = [" ".join(names), *(" ".join(names[c - 1] for c in row) for row in rows)]
        if secondary and 0 < primary < min(secondary):
            lines[0] = " ".join([*names[:primary], "|", *names[primary:]])
            secondary = frozenset()
    else:  # DLX1 has no way to write an empty row
        lines = [" ".join(names)]
        for row in map(set, rows):
            lines.append(" ".join("1" if c in row else "0" for c in range(1, width + 1)))
    if secondary:
        lines.insert(0, " ".join([SECONDARY_MARK, *map(str, sorted(secondary))]))
    return "\n".join(lines) + "\n"
