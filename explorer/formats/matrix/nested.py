"""A table as a program writes it: [[1, 0], [0, 1]], {{1, 0}, {0, 1}} or A = [1 0; 0 1]."""

import re
from collections.abc import Iterable, Iterator

from explorer.formats.tokenizer import PADDING, Line, Source, bit, digits

_ASSIGNMENT = re.compile(r"\s*(?:[\w \[\]]{1,60}=\s*)?(?:[A-Za-z_.]{1,30}\()?(?=[\[{]|\(.*,)")
_MARK = re.compile(r"([(\[{}\]);])")
_DECIMAL_COMMAS = re.compile(r"[01],0+(?:;[01],0+)+")


def is_nested(line: Line) -> bool:
    """Tell whether a line opens brackets round cells, or parts its rows with semicolons."""
    text = line.text[:2000]
    opening = _ASSIGNMENT.match(text)
    pieces = _MARK.split(text[opening.end() if opening else 0 :])[::2]
    rows = [words for piece in pieces if (words := Line(0, piece).words())]
    cells = [cell for row in rows for cell in row]
    if 4 * sum(bool(bit(cell) or digits(cell)) for cell in cells) < 3 * len(cells):
        return False
    if opening:
        return bool(cells) or "=" in text or text.strip() in ("[", "{")
    return ";" in text and sum(len(row) > 1 for row in rows) > 1


def unnested(source: Source, lines: Iterable[Line]) -> Iterator[Line]:
    """Yield a line for each row. The lines above the first that is nested stay as they are."""
    started, depth = False, 0
    row: list[str] = []
    for line in lines:
        started = started or is_nested(line)
        if not started:
            yield line
            continue
        if _DECIMAL_COMMAS.fullmatch(line.text.strip()):
            raise source.error(line.number, "unclear_rows")
        opening = _ASSIGNMENT.match(line.text)
        for piece in [*_MARK.split(line.text[opening.end() if opening else 0 :]), "\n"]:
            if len(piece) != 1 or piece not in "([{}]);\n":
                row += filter(None, [piece.strip(PADDING)])
            elif piece != "\n" or depth < 2:  # A row in brackets of its own may span lines.
                depth += (piece in "([{") - (piece in ")]}")
                if row:
                    yield Line(line.number, ",".join(row))
                row = []
    if row:
        raise source.error(line.number, "cut_short")
