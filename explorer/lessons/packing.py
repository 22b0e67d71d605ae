"""A lesson's text, packed into the letters and digits that follow `scene=` in a link.

A packed text is `FORMAT.LENGTH.LETTERS`, where the letters are a zlib stream in base 32. That
alphabet has no punctuation for a chat program to drop or to take for markup, and a QR code holds it
more tightly than base 64. The length tells a link that is cut short from one that is damaged.
"""

import re
import zlib
from base64 import b32decode, b32encode

from explorer.errors import InputError
from explorer.storage.text import MOST_BYTES
from explorer.words import phrase

FORMAT = 1
MOST_LETTERS = 1_000_000  # Firefox opens no address that is much longer.

# zlib refers to this text as if it had come first, which halves the link to a small scene.
# Every link of format 1 needs it exactly as it is.
_COMMON_TEXT = (
    b'title.en = "title.zh = "text.en = "text.zh = "question.en = "answer.en = "notes = "'
    b'mode = "hand"\nrows = [until = "end"\nnumbers = true\n"code", "memory"]\ngrain = "node"\n'
    b'puzzle = "sudoku"puzzle = "queens"puzzle = "pentominoes"puzzle = "experts"puzzle = "matrix"\n'
    b'cover = "exact"\nstrategy = "fewest"\nmode = "watch"\ngrain = "cover"\nat = "start"\n'
    b'format = 1\n\n[[slide]]\npuzzle = "monsters"\ncover = "minimum"\nstrategy = "bound"\n'
    b'order = "bottom-up"\nmode = "watch"\ngrain = "link"\nat = "step 1"\n'
    b'panels = ["board", "links", "tree"]\nproblem = """\n15 15\n0 0 0 0 0 0 1 1 1 1 0 1 0\n"""\n'
)
_PARTS = re.compile(r"([0-9]{0,9})(?:\.([0-9]{0,9})(?:\.(.*))?)?", re.DOTALL)
_LETTERS = re.compile("[A-Za-z2-7]*")


def pack(text: str) -> str:
    """Pack a text. One that no browser could open as a link raises InputError."""
    data, packer = text.encode(), zlib.compressobj(9, zdict=_COMMON_TEXT)
    letters = b32encode(packer.compress(data) + packer.flush()).decode().rstrip("=")
    if len(data) > MOST_BYTES or len(letters) > MOST_LETTERS:
        raise InputError(phrase("share.too_large_to_link"))
    return f"{FORMAT}.{len(letters)}.{letters}"


def unpack(packed: str) -> str:
    """Return the text that was packed. Whatever follows its last letter is ignored."""
    parts = _PARTS.match(packed)
    assert parts  # Every part of the pattern is optional.
    version, length, rest = parts.groups()
    if length is not None and version and int(version) > FORMAT:
        raise InputError(phrase("share.newer_format", found=int(version), newest=FORMAT))
    if rest is None and parts.end() == len(packed):
        raise InputError(phrase("share.no_data"))
    if rest is None or version != str(FORMAT) or not length:
        raise InputError(phrase("share.damaged"))
    letters = rest[: int(length)]
    if len(letters) < int(length):
        arrived = _LETTERS.findall(letters)[0]
        raise InputError(phrase("share.cut_short", found=len(arrived), length=int(length)))
    try:
        return _inflate(b32decode(letters + "=" * (-len(letters) % 8), casefold=True)).decode()
    except (ValueError, zlib.error):
        raise InputError(phrase("share.damaged")) from None


def _inflate(data: bytes) -> bytes:
    unpacker = zlib.decompressobj(zdict=_COMMON_TEXT)
    inflated = unpacker.decompress(data, MOST_BYTES + 1)
    if len(inflated) > MOST_BYTES:
        raise InputError(phrase("share.too_large", most=MOST_BYTES // 2**20))
    if not unpacker.eof:  # The checksum comes last, so it has not been checked.
        raise InputError(phrase("share.damaged"))
    return inflated
