"""Tables with words such as yes and no for cells, which look like faulty DLX1."""

from explorer.errors import quoted
from explorer.formats.cells import split_cells
from explorer.formats.reading import Line, Source, bit

YES_OR_NO = frozenset(
    ["yes", "no", "y", "n", "t", "f", "x", "o", "-", "✓", "✔", "√", "✗", "×", "是", "否"]
)


def refuse_worded_table(source: Source, head: list[Line], faulty: int) -> None:
    """Name the cause, if the line at which DLX1 fails is in such a table."""
    for index, line in enumerate(head):
        # Unlike rows of DLX1, those of a table are all as long as its header, a label apart.
        width = len(_cells(line))
        under_header = width - len(_cells(head[max(index - 1, 0)])) in (0, 1)
        rows = [row for row in head[index:] if len(_cells(row)) == width]
        word = _worded_cell(line)
        if word and under_header and faulty <= rows[-1].number and all(map(_is_row, rows)):
            raise source.error(line.number, "not_a_bit", word=quoted(word))


def _is_row(line: Line) -> bool:
    return all(not cell or bit(cell) or cell.lower() in YES_OR_NO for cell in _cells(line)[1:])


def _cells(line: Line) -> list[str]:
    return split_cells(line.text[:10_000].strip(" "), ",;\t ")


def _worded_cell(line: Line) -> str | None:
    """The first yes or no, if all its cells are such words, digits or empty, a label apart."""
    first, *rest = _cells(line) or [""]
    cells = [first, *rest] if first.lower() in YES_OR_NO else rest
    words = [cell for cell in cells if cell and not bit(cell)]
    kinds = {word.lower() for word in words}
    names = kinds >= {"x", "y"} or (len(cells) == 1 and len(cells[0]) == 1)
    return words[0] if words and kinds <= YES_OR_NO and not names else None
