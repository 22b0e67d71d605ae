"""Reading a matrix from Knuth's DLX1 text."""

import re
from collections.abc import Iterator

from explorer.errors import quoted
from explorer.formats.cells import quotes_names, split_cells
from explorer.formats.matrix.parts import ROWS_BEFORE_COUNT, Parts, check_limits, count_ahead
from explorer.formats.reading import Line, Source

_COMMA = re.compile("[,;]")
# The bar before the secondary columns may touch a name, but not as in a cost or a multiplicity.
_BAR = re.compile(r"(?<!\S)\|(?=[^\d\s|])|(?<=[^\d\s|])\|(?!\S)")


def read_dlx(source: Source, lines: Iterator[Line], literal: bool = False) -> Parts:
    """With `literal`, only spaces part the names, as in Knuth's programs."""
    top = next(lines)
    in_quotes = not literal and quotes_names(top.text)
    if in_quotes:
        header = read_names(source, top, quoted_names(top), in_quotes)
    elif literal:
        header = read_names(source, top, top.text.split())
    else:
        header = read_names(source, top, split_names(Line(top.number, _BAR.sub(" | ", top.text))))
    number = {name: column for column, name in enumerate(header.names, 1)}
    commas_part_names = not literal and not any(map(_COMMA.search, header.names))
    spaces = str.maketrans(dict.fromkeys(",;", " " if commas_part_names else None) | {'"': " "})

    def split(line: Line) -> list[str]:
        if literal:
            return line.text.split()
        return quoted_names(line) if in_quotes else split_names(line, commas_part_names)

    def ones_in(text: str) -> int:
        return len((text if literal else text.translate(spaces)).split()) - text.count("\\")

    rows: list[tuple[int, ...]] = []
    ones = 0
    for line in lines:
        if len(rows) == ROWS_BEFORE_COUNT and not in_quotes:
            count_ahead(source, line, ones, ones_in)
        row: set[int] = set()
        for name in split(line):
            if name not in number or number[name] in row:
                fault = "repeated_name" if name in number else unsupported(name) or "unknown_name"
                raise source.error(line.number, fault, name=quoted(name))
            row.add(number[name])
        rows.append(tuple(sorted(row)))
        ones += len(row)
        check_limits(source, line, ones, len(rows))
    return header._replace(rows=tuple(rows))


def is_delimited(line: Line) -> bool:
    """Whether commas part the names, as in `a,b,c`, or belong to them, as in `0,0 0,1`."""
    fields = _COMMA.split(line.text.replace("|", " ").replace('"', " "))
    return all(len(field.split(None, 1)) < 2 for field in fields)


def split_names(line: Line, delimited: bool | None = None) -> list[str]:
    text = line.text.replace('"', " ").strip(",; ")
    if delimited is None:
        delimited = is_delimited(line)
    return (_COMMA.sub(" ", text) if delimited else text).split()


def quoted_names(line: Line) -> list[str]:
    return [*filter(None, split_cells(line.text.strip(), ",;\t "))]


def read_names(source: Source, line: Line, words: list[str], in_quotes: bool = False) -> Parts:
    check_limits(source, line, 0, len(words) - 1)
    seen = set()
    for word in words:
        if fault := ("repeated_name" if word in seen else not in_quotes and unsupported(word)):
            raise source.error(line.number, fault, name=quoted(word))
        seen.add(word)
    names = tuple(word for word in words if word != "|")
    if not names:
        raise source.error(line.number, "no_column")
    primary = words.index("|") if "|" in seen else len(names)
    return Parts(names, (), frozenset(range(primary + 1, len(names) + 1)))


def unsupported(word: str) -> str | None:
    """The feature of Knuth's later programs that the word asks for, if any."""
    if "|" in word and word != "|":
        if re.fullmatch(r"\|[\d.]+", word):
            return "cost"
        return "multiplicity" if word[0].isdigit() else "bar_in_name"
    if ":" in word:
        return "multiplicity" if re.search(r"\[\d+:\d+\]$", word) else "colour"
    return None
