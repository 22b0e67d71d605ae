"""Sets of small numbers, kept as the bits of one integer."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from struct import unpack
from typing import overload

# Changing one bit copies the whole integer, so past this many ones we go through text or bytes.
_MANY = 64
_WIDE = 1000


def members(bitset: int) -> list[int]:
    """The positions of the ones, rising."""
    found = []
    if bitset.bit_count() > _MANY:
        digits = bin(bitset)[::-1]
        position = digits.find("1")
        while position >= 0:
            found.append(position)
            position = digits.find("1", position + 1)
        return found
    while bitset:
        top = bitset.bit_length() - 1
        found.append(top)
        bitset ^= 1 << top
    found.reverse()
    return found


def bitset_of(positions: Collection[int]) -> int:
    """The inverse of `members`."""
    if len(positions) > _MANY:
        octets = bytearray(max(positions) // 8 + 1)
        for position in positions:
            octets[position >> 3] |= 1 << (position & 7)
        return int.from_bytes(octets, "little")
    bitset = 0
    for position in positions:
        bitset |= 1 << position
    return bitset


class LazyBitsets(Sequence[int]):
    """Lists of positions that turn into bitsets only when asked for, to save memory."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self.lists = lists

    def __len__(self) -> int:
        return len(self.lists)

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        if isinstance(index, slice):
            return LazyBitsets(self.lists[index])
        return bitset_of(self.lists[index])


def transpose(rows: Sequence[int], width: int) -> list[int]:
    """Bit r of `result[c]` is bit c of `rows[r]`. No row may be wider than `width` bits.

    A Python loop over the ones would cost more than solving most boards. So the matrix is cut
    into tiles of 8×8 bits, laid end to end in one integer, and all tiles are flipped at once.
    """
    across, down = (width + 7) // 8, (len(rows) + 7) // 8
    octets = b"".join([row.to_bytes(across, "little") for row in rows])
    octets = octets.ljust(8 * down * across, b"\0")
    tiles = int.from_bytes(b"".join([octets[x::across] for x in range(across)]), "little")
    for distance, mask in _tile_swaps((across * down).bit_length()):
        differing = (tiles ^ tiles >> distance) & mask
        tiles ^= differing | differing << distance
    octets = tiles.to_bytes(len(octets))
    if width > _WIDE and rows:  # too many slices to keep, so let `unpack` do the cutting
        columns = [0] * 8 * across
        for x in range(8):
            columns[x::8] = map(int.from_bytes, unpack(f"{down}s" * across, octets[x::8]))
        return columns[::-1][:width]
    return list(map(int.from_bytes, map(octets.__getitem__, _column_slices(across, down)[:width])))


@lru_cache(maxsize=32)
def _column_slices(across: int, down: int) -> list[slice]:
    """Where each column's bytes lie among the flipped tiles, counted from the high end."""
    strip = 8 * down
    return [slice(strip * n + x, strip * (n + 1), 8) for n in range(across) for x in range(8)][::-1]


@lru_cache(maxsize=8)
def _tile_swaps(log_tiles: int) -> list[tuple[int, int]]:
    """A tile is flipped by swapping single bits across its diagonal, then 2×2s, then 4×4s."""
    swaps = (7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)
    return [
        (distance, int.from_bytes(mask.to_bytes(8, "little") * (1 << log_tiles), "little"))
        for distance, mask in swaps
    ]
