"""Bitsets: sets of small numbers, each kept as the bits of one integer."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from struct import unpack
from typing import Any

# Changing one bit copies the whole integer, so past this many ones we go through text or bytes.
_MANY = 64


def members(bitset: int) -> list[int]:
    """Return the positions of the ones, rising."""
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
    """Return the bitset that has a one at each of these positions."""
    if len(positions) > _MANY:
        packed = bytearray(max(positions) // 8 + 1)
        for position in positions:
            packed[position >> 3] |= 1 << (position & 7)
        return int.from_bytes(packed, "little")
    bitset = 0
    for position in positions:
        bitset |= 1 << position
    return bitset


def union(bitsets: Sequence[int], chosen: int) -> int:
    """Return the union of those bitsets whose indices are members of `chosen`."""
    united = 0
    for index in members(chosen):
        united |= bitsets[index]
    return united


class LazyBitsets(Sequence[int]):
    """A list of bitsets that saves memory: it keeps positions, and makes a bitset when asked."""

    def __init__(self, lists: Sequence[Sequence[int]]) -> None:
        self.lists = lists

    def __len__(self) -> int:
        return len(self.lists)

    def __getitem__(self, index: Any) -> Any:
        return bitset_of(self.lists[index])


def transpose(rows: Sequence[int], width: int) -> list[int]:
    """Turn rows into columns: bit r of `result[c]` is bit c of `rows[r]`, for c below `width`.

    A Python loop over the ones would cost more than solving most boards. So the matrix is cut
    into tiles of 8×8 bits, laid end to end in one integer, and all tiles are flipped at once.
    """
    if not rows:
        return [0] * width
    across, down = (width + 7) // 8, (len(rows) + 7) // 8
    packed = b"".join([row.to_bytes(across, "little") for row in rows])
    packed = packed.ljust(8 * down * across, b"\0")
    tiles = int.from_bytes(b"".join([packed[x::across] for x in range(across)]), "little")
    for distance, mask in _tile_swaps((across * down).bit_length()):
        differing = (tiles ^ tiles >> distance) & mask
        tiles ^= differing | differing << distance
    packed = tiles.to_bytes(len(packed))
    columns = [0] * 8 * across
    for x in range(8):  # Every eighth byte belongs to the same column of its tile.
        columns[x::8] = map(int.from_bytes, unpack(f"{down}s" * across, packed[x::8]))
    return columns[::-1][:width]


@lru_cache(maxsize=8)
def _tile_swaps(log_tiles: int) -> list[tuple[int, int]]:
    """Return the distance and the mask of the three swaps that flip up to 2**log_tiles tiles.

    The first swaps single bits across a tile's diagonal, the next 2×2 blocks, the last 4×4 blocks.
    """
    swaps = (7, 0x00AA00AA00AA00AA), (14, 0x0000CCCC0000CCCC), (28, 0x00000000F0F0F0F0)
    return [
        (distance, int.from_bytes(mask.to_bytes(8, "little") * (1 << log_tiles), "little"))
        for distance, mask in swaps
    ]
