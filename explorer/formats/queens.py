"""The text of queens: a line for each board, with its side and any queens placed beforehand."""

from collections.abc import Iterator

from explorer.formats.reading import LARGEST_SIDE, Source


def read_queens(source: Source) -> Iterator[tuple[int, ...]]:
    """For each board, the file of the queen that stands on each rank, or 0."""
    for line in source.body():
        n, *standing = [source.number(line.number, word) for word in line.words()] or [0]
        if not 1 <= n <= LARGEST_SIDE:
            raise source.error(line.number, "queens_limit", number=n, most=LARGEST_SIDE)
        if len(standing) not in (0, n):
            raise source.error(line.number, "queens_count", count=len(standing), expected=n)
        if max(standing, default=0) > n:
            raise source.error(line.number, "no_such_column", number=max(standing), most=n)
        yield tuple(standing or [0] * n)


def write_queens(standing: tuple[int, ...]) -> str:
    n = len(standing)
    return " ".join(map(str, (n, *standing) if any(standing) else (n,))) + "\n"
