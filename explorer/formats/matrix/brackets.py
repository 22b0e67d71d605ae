"""A table as a program writes it: [[1, 0], [0, 1]], {{1, 0}, {0, 1}} or A = [1 0; 0 1]."""

import re
from collections.abc import Iterator

from explorer.formats.reading import Line, Source, bit

_OPENING = re.compile(r"\s*(?:[\w \[\]]{1,60}=\s*)?(?:[\w.]{0,30}[(\[{])+(?<=[(\[{])")
_BRACKET = re.compile(r"[(\[{}\])]")
_ROW = re.compile(r"[^(\[{}\]);]+")
_NESTING = re.compile(
    r"""[\])}] \s*[,;]\s* [(\[{]                 # two rows in brackets
    | [01e] [ ,]+ [01TF] [^;]* ; \s*[01TFtf]     # two rows with a semicolon between
    | ^\s* [(\[{] \s* [(\[{] | ^\s* [({] \w+,[ ] # an opening; a name such as (0,1) is none
    | =\s* [(\[{] | \w\(\[""",
    re.VERBOSE,
)


def has_nested_rows(line: Line) -> bool:
    """Whether it is nothing but cells in brackets, and not simply one row."""
    text = line.text[:2000]
    if not (";" in text or _BRACKET.search(text)) or not _NESTING.search(text):
        return False
    cells = _BRACKET.sub(" ", _without_opening(text)).replace(";", " ").replace(",", " ").split()
    whole = len(text) == len(line.text)
    return all(map(bit, cells if whole else cells[:-1])) and (bool(cells) or "=" in text)


def nested_rows(source: Source, lines: Iterator[Line]) -> Iterator[Line]:
    """A line for each row. Those above the first bracket are left as they are."""
    inside = False
    for line in lines:
        inside = inside or has_nested_rows(line) or line.text.lstrip().startswith(("[", "{"))
        if not inside:
            yield line
            continue
        if re.fullmatch(r"[01],0+(?:;[01],0+)+", line.text.strip()):
            raise source.error(line.number, "unclear_rows")
        for row in _ROW.finditer(_without_opening(line.text)):
            if row[0].strip(" \t,"):
                yield Line(line.number, row[0].strip(" \t,"))


def _without_opening(text: str) -> str:
    opening = _OPENING.match(text)
    return text[opening.end() :] if opening and not re.match(r"\s*\d", text) else text
