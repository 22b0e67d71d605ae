"""The two text formats of a matrix: a table of zeros and ones, and Knuth's DLX1."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, pairwise
from typing import NamedTuple

from explorer.puzzles.picture import letters
from explorer.puzzles.reading import MOST_ONES, InputError, Line, Source, bit, cells_of, quoted
from explorer.puzzles.table import Rows

# Neither format can put a secondary column before a primary one, so a marked comment says it.
_SECONDARY = "//! secondary"
# Nor can they hold every name: `a\` would join two lines, and `1 2` may pass for a size.
_NAMES = "//! names"
_UNSAFE_NAME = re.compile(r"^[,;`]|[,;\\]$|//|[\"|:]")
_ROWS_BEFORE_COUNT = 1000  # these have to read well before the rest is counted against the limits
_LINES_ABOVE = 6  # at most, before a table's first row: titles, its size, its names


class Parts(NamedTuple):
    names: tuple[str, ...]
    rows: Rows
    secondary: frozenset[int] = frozenset()


def default_names(count: int) -> tuple[str, ...]:
    return tuple(map(letters, range(1, count + 1)))


def read_matrix(source: Source) -> Parts:
    lines = _lines(source)
    head = list(islice(lines, _LINES_ABOVE + 1))
    if not head:
        raise source.error(1, "no_case")
    for line in head:
        if len(line.text) > MOST_ONES:  # before the guessing below splits it again and again
            words = line.words()
            _check_limits(source, line, 0, len(words[0]) if len(words) == 1 else len(words) - 1)
    if (top := _header_above_labels(head)) is not None:
        rows = map(_without_label, chain(head[top + 1 :], lines))
        parts = _read_table(source, head[: top + 1], rows, labelled=True)
    elif (start := _start_of_table(head)) is None:
        parts = _read_dlx(source, chain(head[_titles_above_dlx(head) :], lines))
    else:
        parts = _read_table(source, head[:start], chain(head[start:], lines))
    secondary = parts.secondary | _marked_secondary(source, len(parts.names))
    return Parts(_marked_names(source, len(parts.names)) or parts.names, parts.rows, secondary)


def write_matrix(parts: Parts) -> str:
    """A text that reads back as the same matrix, whatever its names."""
    plain = default_names(len(parts.names))
    if parts.names == plain:
        return _write(parts)
    if not any(map(_UNSAFE_NAME.search, parts.names)) and _reads_back(text := _write(parts), parts):
        return text
    return " ".join([_NAMES, *parts.names]) + "\n" + _write(parts._replace(names=plain))


def _reads_back(text: str, parts: Parts) -> bool:
    """The first lines are enough to try, because they decide the format."""
    count = _LINES_ABOVE + 2
    head = "\n".join(text.split("\n", count)[:count])
    rows = parts.rows[: count - 1 - text.startswith(_SECONDARY)]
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
        lines += (" ".join("01"[c + 1 in row] for c in range(width)) for row in map(set, rows))
    if secondary:
        lines.insert(0, " ".join([_SECONDARY, *map(str, sorted(secondary))]))
    return "\n".join(lines) + "\n"


def _lines(source: Source) -> Iterator[Line]:
    """Without DLX1's comments. A line that ends in a backslash goes on in the next."""
    lines = source.lines(comment="|")
    for line in lines:
        if "\\" not in line.text:
            yield line
            continue
        pieces = [line.text]
        while (piece := pieces[-1].rstrip(',;" \t')).endswith("\\"):
            pieces[-1:] = piece[:-1], next(lines, Line(0, "")).text
            _check_limits(source, line, 0, len(pieces))
        yield Line(line.number, " ".join(pieces)) if len(pieces) > 1 else line


def _marked(source: Source, mark: str) -> Line | None:
    """What follows the mark, on the first line that starts with it."""
    found = mark in source.text and re.search(rf"^{mark}\b(.*)", source.text, re.MULTILINE)
    return Line(source.text.count("\n", 0, found.start()) + 1, found[1]) if found else None


def _marked_names(source: Source, width: int) -> tuple[str, ...]:
    if not (line := _marked(source, _NAMES)):
        return ()
    names = tuple(line.text.split(None, width))
    if not width == len(names) == len(set(names)):
        raise source.error(line.number, "marked_names", expected=width)
    return names


def _marked_secondary(source: Source, width: int) -> frozenset[int]:
    if not (line := _marked(source, _SECONDARY)):
        return frozenset()
    columns = frozenset(source.number(line.number, word) for word in line.words())
    for column in columns:
        if not 1 <= column <= width:
            raise source.error(line.number, "no_such_column", number=column, most=width)
    return columns


# Which format is it? Names can be numerals, so the lines have to be compared with each other.


def _start_of_table(head: list[Line]) -> int | None:
    """The index of a table's first row; None for DLX1."""
    if _has_coordinates(head[0]):
        return None
    start = next((i for i, line in enumerate(head) if _is_row(line)), None)
    if start is None:
        return 1 if len(head) == 1 and _size(head[0]) else None
    if _size(head[start]) == (1, 1) and [len(_cells(line)) for line in head[start + 1 :]] == [1]:
        return start + 1  # "1 1" above one lone cell is a size, not a row
    if start == 0:
        return 0
    size, rows = _size(head[start - 1]), head[start:]
    if size and size[1] == len(_cells(rows[0])) and all(map(_is_row, rows)):
        return start
    header = _titles_above_dlx(head)
    return None if header + 1 < len(head) and _names(head[header], head[header + 1]) else start


def _header_above_labels(head: list[Line]) -> int | None:
    """The index of names after an empty corner, as pandas and R write them above labelled rows."""
    for index, (header, row) in enumerate(pairwise(head)):
        if re.match(r'(?:"")?[,;\t]', header.text):
            rest = _without_label(row)
            aligned = rest != row and rest.filled_cells() == header.filled_cells()
            named = not (_is_row(header) or _size(header))
            # Zeros and ones are a column that lost its name, unless they begin a count.
            labels = [word for line in head[index + 1 :] for word in line.words()[:1]]
            labelled = not all(map(bit, labels)) or labels == ["0", "1"]
            return index if aligned and named and labelled and _is_row(rest) else None
        if not header.is_title():
            break
    return None


def _without_label(line: Line) -> Line:
    return Line(line.number, re.sub(r'^(?:"[^"]*"|[^,;\t]*)', "", line.text, count=1))


def _has_coordinates(line: Line) -> bool:
    """Whether it starts with names such as `0,0 0,1`, which would otherwise pass for cells."""
    return re.match(r"\s*\d+,\d+ \d+,\d", line.text) is not None


def _titles_above_dlx(head: list[Line]) -> int:
    """A title has few words in common with the next line, whose names the line after that uses."""
    for index in range(len(head) - 2):
        title, header, row = head[index : index + 3]
        if not title.is_title() or _names(title, header) or _is_row(header):
            break
        shared = set(title.words()) & set(header.words())
        if _names(header, row) and 2 * len(shared) < len(header.words()):
            return index + 1
    return 0


def _names(header: Line, row: Line) -> bool:
    """Whether the header names all the words of the row, which are all different."""
    words = row.words()
    return len(set(words)) == len(words) and set(words) <= set(header.words())


def _cells(line: Line) -> list[str]:
    return cells_of(line.words())


def _is_row(line: Line) -> bool:
    """A row with a bad cell is still one, if its repeats show that it is not a list of names."""
    words = line.words()
    if len(words) < 2:
        return bool(words) and all(map(bit, set(cells_of(words))))
    counts = Counter(words)
    bits = sum(count for word, count in counts.items() if bit(word))
    return bits == len(words) or (len(counts) < len(words) < 2 * bits)


def _size(line: Line) -> tuple[int, int] | None:
    found = re.fullmatch(r"(\d{1,18}) (\d{1,18})", " ".join(line.words()[:3]), re.ASCII)
    return (int(found[1]), int(found[2])) if found else None


# The table.

_BETWEEN = ' \t,;"'
_ONLY_DIGITS = str.maketrans("", "", _BETWEEN)
_ONE = re.compile("1")


def _read_table(
    source: Source, above: list[Line], lines: Iterator[Line], labelled: bool = False
) -> Parts:
    sized = next((line for line in above if _size(line)), None)
    height, width = (sized and _size(sized)) or (None, None)
    if sized:
        _check_limits(source, sized, 0, max(height or 0, width or 0))
        if not width:
            raise source.error(sized.number, "no_column")
    top = list(islice(lines, 2))
    width = width or _width(above, top)
    rows: list[tuple[int, ...]] = []
    last, ones, model = sized, 0, None
    for line in chain(top, lines):
        if len(rows) == _ROWS_BEFORE_COUNT and not labelled:
            _count_ahead(source, line, ones, _ones_in_table)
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
        _check_limits(source, line, ones, len(rows))
    if last and height and len(rows) < height:
        raise source.error(last.number, "rows_missing", count=len(rows), expected=height)
    header = _table_header(source, [line for line in above if line is not sized], width)
    return header._replace(rows=tuple(rows))


def _width(above: list[Line], top: list[Line]) -> int:
    """That of the first row, unless the names and the second row agree on another."""
    widths = [len(_cells(line)) for line in top]
    return widths[-1] if above and _table_names(above[-1], widths[-1]) else widths[0]


def _digits(source: Source, line: Line, first: Line, width: int) -> str:
    cells = _cells(line)
    _check_limits(source, line, 0, len(cells))
    source.check_aligned(line, first)
    if len(cells) != width:
        raise source.error(line.number, "row_length", count=len(cells), expected=width)
    digits = {cell: bit(cell) or "" for cell in dict.fromkeys(cells)}
    if wrong := next((cell for cell, digit in digits.items() if not digit), None):
        raise source.error(line.number, "not_a_bit", word=quoted(wrong))
    return "".join(map(digits.__getitem__, cells))


def _ones_in_table(text: str) -> int:
    return sum(map(text.lower().count, ("1", "#", "true")))


def _table_header(source: Source, above: list[Line], width: int) -> Parts:
    """The last line above the rows names the columns, if it has a name for each."""
    for line in above:
        if wrong := _bad_cell(line, width):
            raise source.error(line.number, "not_a_bit", word=quoted(wrong))
    for line in above:
        names = _table_names(line, width) if line is above[-1] else []
        if names and (len(set(names)) == len(names) or not line.is_title()):
            return _header(source, line, names)
        if not line.is_title():
            raise source.error(line.number, "not_a_header", expected=width)
    return Parts(default_names(width), ())


def _table_names(line: Line, width: int) -> list[str]:
    # A spreadsheet's names are made fit for DLX1, in which the matrix may be written again.
    fields = filter(None, (field.strip(' "') for field in re.split("[,;\t]", line.text)))
    spreadsheet = [f if f == "|" else re.sub(r"[\s|:\\\"]+", "_", f) for f in fields]
    for names in _split(line), spreadsheet:
        if len(names) - ("|" in names) == width and not any(map(_unsupported, names)):
            return names
    return []


def _bad_cell(line: Line, width: int) -> str | None:
    """A first row such as `1 0 x` must not pass for names. Those that count, `0 1 2`, are names."""
    cells = _cells(line)
    wrong = [cell for cell in cells if not bit(cell)]
    counting = cells in ([str(start + i) for i in range(len(cells))] for start in (0, 1))
    return wrong[0] if 0 < 2 * len(wrong) <= len(cells) == width and not counting else None


# DLX1.


def _read_dlx(source: Source, lines: Iterator[Line]) -> Parts:
    top = next(lines)
    header = _header(source, top, _split(top))
    number = {name: column for column, name in enumerate(header.names, 1)}
    commas_part_names = not any(map(_COMMA.search, header.names))
    spaces = str.maketrans(dict.fromkeys(",;", " " if commas_part_names else None) | {'"': " "})

    def ones_in(text: str) -> int:
        return len(text.translate(spaces).split()) - text.count("\\")

    rows: list[tuple[int, ...]] = []
    ones = 0
    for line in lines:
        if len(rows) == _ROWS_BEFORE_COUNT:
            _count_ahead(source, line, ones, ones_in)
        row: set[int] = set()
        for name in _split(line, commas_part_names):
            if name not in number or number[name] in row:
                fault = "repeated_name" if name in number else _unsupported(name) or "unknown_name"
                raise source.error(line.number, fault, name=quoted(name))
            row.add(number[name])
        rows.append(tuple(sorted(row)))
        ones += len(row)
        _check_limits(source, line, ones, len(rows))
    return header._replace(rows=tuple(rows))


_COMMA = re.compile("[,;]")


def _is_delimited(line: Line) -> bool:
    """Whether commas part the names, as in `a,b,c`, or belong to them, as in `0,0 0,1`."""
    fields = _COMMA.split(line.text.replace("|", " ").replace('"', " "))
    return all(len(field.split(None, 1)) < 2 for field in fields)


def _split(line: Line, delimited: bool | None = None) -> list[str]:
    text = line.text.replace('"', " ").strip(",; ")
    if delimited is None:
        delimited = _is_delimited(line)
    return (_COMMA.sub(" ", text) if delimited else text).split()


def _header(source: Source, line: Line, words: list[str]) -> Parts:
    _check_limits(source, line, 0, len(words) - 1)
    seen = set()
    for word in words:
        if fault := ("repeated_name" if word in seen else _unsupported(word)):
            raise source.error(line.number, fault, name=quoted(word))
        seen.add(word)
    names = tuple(word for word in words if word != "|")
    if not names:
        raise source.error(line.number, "no_column")
    primary = words.index("|") if "|" in seen else len(names)
    return Parts(names, (), frozenset(range(primary + 1, len(names) + 1)))


def _unsupported(word: str) -> str | None:
    """The feature of Knuth's later programs that the word asks for, if any."""
    if "|" in word and word != "|":
        if re.fullmatch(r"\|[\d.]+", word):
            return "cost"
        return "multiplicity" if word[0].isdigit() else "bar_in_name"
    if ":" in word:
        return "multiplicity" if re.search(r"\[\d+:\d+\]$", word) else "colour"
    return None


# The limits.

_COMMENT = re.compile(r'//.*|^[ \t,;"]*+(?:\||```).*', re.MULTILINE)
_FILLED_LINE = re.compile(r'[^\s,;"].*')


def _count_ahead(source: Source, line: Line, ones: int, ones_in: Callable[[str], int]) -> None:
    """Refuse a matrix that is over a limit from this line on, without the time to read it."""
    rows = _ROWS_BEFORE_COUNT

    def totals(text: str) -> tuple[int, int]:
        if any(mark in text for mark in "/|`"):
            text = _COMMENT.sub("", text)
        return ones + ones_in(text), rows + len(_FILLED_LINE.findall(text)) - text.count("\\")

    for first, block in source.blocks():
        if first < line.number:
            block = "".join(block.split("\n", line.number - first)[line.number - first :])
        if max(after := totals(block)) <= MOST_ONES:
            ones, rows = after
            continue
        for number, text in enumerate(block.split("\n"), max(first, line.number)):
            ones, rows = totals(text)
            _check_limits(source, Line(number, text), ones, rows)


def _check_limits(source: Source, line: Line, ones: int, size: int) -> None:
    if max(ones, size) > MOST_ONES:
        key = "ones_limit" if ones > MOST_ONES else "size_limit"
        raise source.error(line.number, key, most=MOST_ONES)
