"""The text of monster boards.

case = HEIGHT WIDTH {row of cells} FIREBALL_HEIGHT FIREBALL_WIDTH
"""

from collections.abc import Iterator
from itertools import compress

from explorer.errors import quoted
from explorer.formats.grids import Cell, all_cells, drawn
from explorer.formats.judge import NumberReader
from explorer.formats.tokenizer import HASH, LARGEST_SIDE, Line, Source, bit

# A # is also a monster, so it starts a comment only before something that no row has.
_COMMENT = rf'(?<![#.]){HASH}#*+(?=\s*+[^#.,;"\'\]])'

MonsterBoard = tuple[int, int, frozenset[Cell], tuple[int, int]]  # as `write_monsters` takes it


def read_monsters(source: Source) -> Iterator[MonsterBoard]:
    return NumberReader(source, _COMMENT).cases(_read_case)


def _read_case(reader: NumberReader) -> MonsterBoard:
    height, width = reader.sizes("board_size")
    digits = _read_board(reader, height, width)
    fireball = _read_fireball(reader, height, width)
    flags = digits.encode().replace(b"0", b"\0")
    cells = frozenset(compress(all_cells(height, width), flags))
    return height, width, cells, fireball


def _read_board(reader: NumberReader, height: int, width: int) -> str:
    """Read the cells in reading order, as the digits 0 and 1."""
    below = reader.peek() or Line(0, "")
    stray_number = 0 < len(reader.rest) <= 2 < width == len(below.cells())
    if stray_number or not (height and width):
        raise reader.error("board_size", text=quoted(reader.line.text))
    if max(height, width) > LARGEST_SIDE:
        raise reader.error("board_limit", height=height, width=width, most=LARGEST_SIDE)
    if reader.in_lines and len(below.words()) >= height * width > width + 2:
        reader.in_lines = False  # The whole board is on the next line.
    if reader.in_lines:
        return "".join([_read_row(reader, width) for _ in range(height)])
    digits = ""
    while len(digits) < height * width:
        word = reader.word()
        packed = len(word) == width and len(digits) % width == 0
        digits += _digits(reader, Line(0, word).cells() if packed else [word])
    return digits


def _read_row(reader: NumberReader, width: int) -> str:
    line = reader.take()
    digits = line.text[::2]
    if len(line.text) == 2 * width - 1 and not digits.strip("01") and line.text[1::2].isspace():
        return digits  # The usual "1 0 0 1" is worth a short cut.
    cells = line.cells()
    if len(cells) != width:
        raise reader.error("row_length", count=len(cells), expected=width)
    return _digits(reader, cells)


def _digits(reader: NumberReader, cells: list[str]) -> str:
    digits = ""
    for cell in cells:
        if not (digit := bit(cell)):
            raise reader.error("not_a_bit", word=quoted(cell))
        digits += digit
    return digits


def _read_fireball(reader: NumberReader, height: int, width: int) -> tuple[int, int]:
    if reader.in_lines and len(reader.peek_words()) != 2:
        raise reader.error("fireball_size", text=quoted(reader.take().text))
    tall, wide = reader.number(), reader.number()
    if not (tall and wide):
        raise reader.error("fireball_zero", tall=tall, wide=wide)
    if tall > height or wide > width:
        raise reader.error("fireball_large", tall=tall, wide=wide, height=height, width=width)
    return tall, wide


def write_monsters(height: int, width: int, cells: frozenset[Cell], fireball: Cell) -> str:
    board = drawn(height, width, dict.fromkeys(cells, "1")).replace(".", "0")
    return f"{height} {width}\n{board}\n{fireball[0]} {fireball[1]}\n"
