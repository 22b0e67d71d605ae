"""The text of monster boards: the size, the cells as 0 and 1, then the fireball's size."""

from collections.abc import Iterator
from itertools import compress
from typing import NamedTuple

from explorer.errors import quoted
from explorer.formats.grids import Cell, all_cells
from explorer.formats.judge import JudgeReader, read_cases
from explorer.formats.reading import LARGEST_SIDE, Source, bit, cells_of
from explorer.formats.remarks import DRAWN, HASH_BESIDE_CELLS


class MonsterBoard(NamedTuple):
    height: int
    width: int
    cells: frozenset[Cell]  # those with a monster
    fireball: tuple[int, int]  # its height and width


def read_monsters(source: Source) -> Iterator[MonsterBoard]:
    return read_cases(source, _read_case, HASH_BESIDE_CELLS, DRAWN)


def _read_case(reader: JudgeReader) -> MonsterBoard:
    height, width = reader.sizes("board_size")
    digits = _read_board(reader, height, width)
    fireball = _read_fireball(reader, height, width)
    flags = digits.encode().replace(b"0", b"\0")
    cells = frozenset(compress(all_cells(height, width), flags))
    return MonsterBoard(height, width, cells, fireball)


def write_monsters(board: MonsterBoard) -> str:
    rows = (
        " ".join("1" if (r, c) in board.cells else "0" for c in range(board.width))
        for r in range(board.height)
    )
    lines = [f"{board.height} {board.width}", *rows, "{} {}".format(*board.fireball)]
    return "\n".join(lines) + "\n"


def _read_board(reader: JudgeReader, height: int, width: int) -> str:
    """Its cells in reading order, as the digits 0 and 1."""
    stray_number = 0 < reader.words_left() <= 2 < width == len(cells_of(reader.words_ahead()))
    if stray_number or not (height and width):
        raise reader.error("board_size", text=quoted(reader.line.text))
    if max(height, width) > LARGEST_SIDE:
        raise reader.error("board_limit", height=height, width=width, most=LARGEST_SIDE)
    if reader.in_lines and len(reader.words_ahead()) >= height * width > width + 2:
        reader.in_lines = False  # the whole board is on the next line
    if reader.in_lines:
        return "".join([_read_row(reader, width) for _ in range(height)])
    digits = ""
    while len(digits) < height * width:
        word = reader.word()
        packed = len(word) == width and len(digits) % width == 0
        digits += _digits(reader, cells_of([word]) if packed else [word])
    return digits


def _read_row(reader: JudgeReader, width: int) -> str:
    line = reader.next_line()
    digits = line.text[::2]
    if len(line.text) == 2 * width - 1 and not digits.strip("01") and line.text[1::2].isspace():
        return digits  # the usual "1 0 0 1", which is worth a short cut
    cells = cells_of(line.words())
    if len(cells) != width:
        raise reader.error("row_length", count=len(cells), expected=width)
    return _digits(reader, cells)


def _digits(reader: JudgeReader, cells: list[str]) -> str:
    digits = ""
    for cell in cells:
        if not (digit := bit(cell)):
            raise reader.error("not_a_bit", word=quoted(cell))
        digits += digit
    return digits


def _read_fireball(reader: JudgeReader, height: int, width: int) -> tuple[int, int]:
    if reader.in_lines and len(reader.words_ahead()) != 2:
        raise reader.error("fireball_size", text=quoted(reader.next_line().text))
    tall, wide = reader.number(), reader.number()
    if not (tall and wide):
        raise reader.error("fireball_zero", tall=tall, wide=wide)
    if tall > height or wide > width:
        raise reader.error("fireball_large", tall=tall, wide=wide, height=height, width=width)
    return tall, wide
