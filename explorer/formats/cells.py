"""The cells of a spreadsheet's row."""

import csv
import re

_QUOTED = re.compile(r'(?<![^\s,;])"(?:[^"]|"")*+"(?![^\s,;])')


def split_cells(text: str, separators: str = ",;\t") -> list[str]:
    """At the first of the separators that stands outside quotes."""
    bare = _QUOTED.sub("", text) if '"' in text else text
    separator = next((mark for mark in separators if mark in bare), separators[0])
    try:
        [cells] = csv.reader([text], delimiter=separator, skipinitialspace=True)
    except csv.Error:  # a cell longer than any spreadsheet's
        cells = text.split(separator)
    return [cell.strip(' \t"') if cell.count('"') % 2 else cell.strip(" \t") for cell in cells]


def masked_quotes(text: str) -> str:
    """With the separators inside quoted cells out of the way."""
    if not quotes_a_separator(text) or not quotes_names(text):
        return text
    return _QUOTED.sub(lambda cell: re.sub("[,;\t]", "_", cell[0]), text)


def has_quoted_cell(text: str) -> bool:
    return _QUOTED.search(text) is not None


def quotes_a_separator(text: str) -> bool:
    """Whether it has a cell such as "Mon, am"."""
    return '"' in text and any("," in cell or ";" in cell for cell in _QUOTED.findall(text))


def quotes_names(text: str) -> bool:
    """Whether quotes hold a name together, and not just a whole line, as in "a b c"."""
    cells = _QUOTED.findall(text) if '"' in text else []
    parted = any(re.search("[ ,;]", cell.strip('" ')) for cell in cells)
    return parted and text.strip(",; \t") != cells[0]
