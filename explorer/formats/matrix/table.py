"""Reading a matrix from a table of zeros and ones."""

import re
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from explorer.errors import quoted
from explorer.formats.cells import quotes_a_separator, split_cells
from explorer.formats.matrix.dlx import quoted_names, read_names, split_names, unsupported
from explorer.formats.matrix.parts import (
    ROWS_BEFORE_COUNT,
    Parts,
    check_limits,
    count_ahead,
    default_names,
)
from explorer.formats.matrix.worded import YES_OR_NO
from explorer.formats.reading import Line, Source, bit, cells_of

_BETWEEN = ' \t,;"'
_ONLY_DIGITS = str.maketrans("", "", _BETWEEN)
_ONE = re.compile("1")


def read_table(
    source: Source, above: list[Line], lines: Iterator[Line], labelled: bool = False
) -> Parts:
    sized = next((line for line in above if stated_size(line)), None)
    height, width = (sized and stated_size(sized)) or (None, None)
    if sized:
        check_limits(source, sized, 0, max(height or 0, width or 0))
        if not width:
            raise source.error(sized.number, "no_column")
    top = list(islice(lines, 2))
    width = width or _width(above, top)
    rows: list[tuple[int, ...]] = []
    last, ones, model = sized, 0, None
    for line in chain(top, lines):
        if len(rows) == ROWS_BEFORE_COUNT and not labelled:
            count_ahead(source, line, ones, _ones_in_table)
        last, shape = line, line.text.replace("1", "0")
        if shape == model:  # laid out like a row that was checked, which saves most of the time
            digits = line.text.translate(_ONLY_DIGITS)
        else:
            digits = _digits(source, line, top[0], width)
            if not shape.strip("0" + _BETWEEN):
                model = shape
        if len(rows) == height:
            raise source.error(line.number, "rows_over", expected=height)
        rows.append(tuple([one.end() for one in _ONE.finditer(digits)]))
        ones += len(rows[-1])
        check_limits(source, line, ones, len(rows))
    if last and height and len(rows) < height:
        raise source.error(last.number, "rows_missing", count=len(rows), expected=height)
    header = _table_header(source, [line for line in above if line is not sized], width)
    return header._replace(rows=tuple(rows))


def line_cells(line: Line) -> list[str]:
    return cells_of(line.words())


def stated_size(line: Line) -> tuple[int, int] | None:
    """The height and the width, if the line is just two numbers."""
    found = re.fullmatch(r"(\d{1,18}) (\d{1,18})", " ".join(line.words()[:3]), re.ASCII)
    return (int(found[1]), int(found[2])) if found else None


def _width(above: list[Line], top: list[Line]) -> int:
    """That of the first row, unless the names and the second row agree on another."""
    widths = [len(line_cells(line)) for line in top]
    return widths[-1] if above and _table_names(above[-1], widths[-1]) else widths[0]


def _digits(source: Source, line: Line, first: Line, width: int) -> str:
    cells = line_cells(line)
    check_limits(source, line, 0, len(cells))
    source.check_aligned(line, first)
    if len(cells) != width:
        if line.is_title() and not all(map(bit, cells)):
            raise source.mixed(line)
        raise source.error(line.number, "row_length", count=len(cells), expected=width)
    digits = {cell: bit(cell) or "" for cell in dict.fromkeys(cells)}
    if wrong := next((cell for cell, digit in digits.items() if not digit), None):
        raise source.error(line.number, "not_a_bit", word=quoted(wrong))
    return "".join(map(digits.__getitem__, cells))


def _ones_in_table(text: str) -> int:
    return sum(map(text.lower().count, ("1", "#", "true")))


def _table_header(source: Source, above: list[Line], width: int) -> Parts:
    """The last line above the rows names the columns, if it has a name for each."""
    for before, line in pairwise([Line(0, ""), *above]):
        if wrong := _bad_cell(line, width) or _cell_in_words(line, before, width):
            raise source.error(line.number, "not_a_bit", word=quoted(wrong))
        if line.is_title() and _holds_row(line, width):
            raise source.mixed(line)
    for line in above:
        names = _table_names(line, width) if line is above[-1] else []
        if names and (len(set(names)) == len(names) or not line.is_title()):
            return read_names(source, line, names, quotes_a_separator(line.text))
        if not line.is_title():
            raise source.error(line.number, "not_a_header", expected=width)
    return Parts(default_names(width), ())


def _table_names(line: Line, width: int) -> list[str]:
    if quotes_a_separator(line.text) and len(names := quoted_names(line)) == width:
        return names
    # A spreadsheet's names are made fit for DLX1, in which the matrix may be written again.
    fields = filter(None, split_cells(line.text.strip(), ",;\t " if '" "' in line.text else ",;\t"))
    spreadsheet = [f if f == "|" else re.sub(r"[\s|:\\\"]+", "_", f) for f in fields]
    for names in split_names(line), spreadsheet:
        count = len(names) - 1 if "|" in names else len(names)
        if count == width and not any(map(unsupported, names)):
            return names
    return []


def _holds_row(line: Line, width: int) -> bool:
    """Whether there is a row among its words, as in `1 0 1 <- pick this`."""
    words = re.findall(r"[\w.#]+", line.text[:100_000])
    kinds = "".join("1" if bit(word) else " " for word in words)
    if width == 1:
        return kinds.startswith("1")
    if len(words) == 1 and len(words[0]) == width > 3 > len(set(words[0]) - set("01#.")):
        return True  # drawn in letters, such as XX.X
    packed = any(
        len(word) == width and not (word.strip("01") and word.strip("#."))
        for word in words[: 1 if width < 3 else 2]
    )
    names = len(set(line.words())) == len(line.words()) == width
    if names:  # such as `00 01 ab`, which differ from a remark in having more than one numeral
        return packed and not any(map(str.isdigit, words[1:]))
    return packed or "1" * min(width, 3) in kinds or (kinds[:2] == "11")


def _bad_cell(line: Line, width: int) -> str | None:
    """A first row such as `1 0 x` must not pass for names. Those that count, `0 1 2`, are names."""
    cells = line_cells(line)
    wrong = [cell for cell in cells if not bit(cell)]
    counting = cells in ([str(start + i) for i in range(len(cells))] for start in (0, 1))
    return wrong[0] if 0 < 2 * len(wrong) <= len(cells) == width and not counting else None


def _cell_in_words(line: Line, before: Line, width: int) -> str | None:
    """Nor must `yes no`, where it repeats a word or has names above it. Either may have a label."""
    words, fitting = line.words(), (width, width + 1)
    kinds = {word.lower() for word in words[-width:]}
    if width < 2 or len(words) not in fitting or not kinds <= YES_OR_NO or kinds >= {"x", "y"}:
        return None
    return words[-width] if len(kinds) < width or len(before.words()) in fitting else None
