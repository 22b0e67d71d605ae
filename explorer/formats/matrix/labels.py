"""Tables whose rows start with a label, which is dropped."""

import re
from itertools import pairwise

from explorer.formats.cells import split_cells
from explorer.formats.matrix.detect import is_row, names_all
from explorer.formats.matrix.table import stated_size
from explorer.formats.reading import Line, bit

_LABEL = re.compile(r'^ *(?:"(?:[^"]|"")*"|[^,;\t]*(?=[,;\t])|\S*)')
_INDEX = re.compile(r"id|idx|index|#|unnamed: 0|编号|序号", re.IGNORECASE)
_SURE_COUNT = 4  # labels that count up; fewer may be cells, one of them mistyped


def header_above_labels(head: list[Line]) -> tuple[int, Line] | None:
    """Where the names are, and their line without its corner cell."""
    for index, (header, row) in enumerate(pairwise(head)):
        if re.match(r'(?:"")?[,;\t]', header.text):
            return (index, header) if _has_empty_corner(header, head[index + 1 :]) else None
        if is_row(without_label(row)) and (names := _names(header, head[index + 1 :])):
            return index, names
        if not header.is_title():
            break
    return None


def without_label(line: Line) -> Line:
    return Line(line.number, _LABEL.sub("", line.text, count=1))


def labelled_row(line: Line) -> Line:
    """Without its label. A remark is left whole, for the error to quote."""
    rest = without_label(line)
    label = line.text.removesuffix(rest.text)
    is_remark = not rest.text or (label.endswith(":") and rest.is_title())
    return line if is_remark and line.is_title() and not is_row(rest) else rest


def _has_empty_corner(header: Line, rows: list[Line]) -> bool:
    """As pandas and R write it."""
    rest = without_label(rows[0])
    aligned = rest != rows[0] and rest.filled_cells() == header.filled_cells()
    named = not (is_row(header) or stated_size(header))
    # Zeros and ones are a column that lost its name, unless they begin a count.
    labels = [word for line in rows for word in line.words()[:1]]
    labelled = not all(map(bit, labels)) or labels == ["0", "1"]
    return aligned and named and labelled and is_row(rest)


def _names(header: Line, rows: list[Line]) -> Line | None:
    """The names of the columns, if the first cells below them can only be labels."""
    if is_row(header) or stated_size(header) or names_all(header, rows[0]):
        return None
    cells = without_label(rows[0]).words()
    names = [*filter(None, split_cells(header.text.strip(), ",;\t "))]
    if len(names) - len(cells) not in (0, 1) or not all(map(bit, cells)):
        return None
    cornered = len(names) > len(cells)
    if cornered and all(map(bit, names[1:])) and not _INDEX.fullmatch(names[0]):
        return None  # a labelled row itself
    labels = ["".join(split_cells(row.text.strip(), ",;\t ")[:1]) for row in rows]
    counts = labels in ([str(start + i) for i in range(len(labels))] for start in (0, 1))
    if cornered and _INDEX.fullmatch(names[0]) and not header.text.startswith("# "):
        sure = counts or not all(map(bit, labels))
    elif counts:
        only_they_quoted = all(r.text.startswith('"') and r.text.count('"') == 2 for r in rows)
        sure = len(labels) >= _SURE_COUNT or (only_they_quoted and not cornered)  # as R writes
    else:
        sure = len(set(labels)) > 1 and not any(
            bit(label) or is_row(Line(0, label)) for label in labels
        )
    return None if not sure else without_label(header) if cornered else header
