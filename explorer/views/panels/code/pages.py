"""Which lines are in view. They hold still for as long as the running line stays among them."""

from explorer.views.panels.code.lines import ShownLine


def in_view(
    lines: tuple[ShownLine, ...], running: list[int], room: int, columns: int, scrolled: int | None
) -> list[range]:
    """Return the range of lines in each column. A column has `room` for so many lines."""
    spans = _fill_columns(lines, min(scrolled or 0, len(lines) - 1), room, columns)
    if scrolled is None and running and _end_of_function(lines, running[-1]) > spans[-1].stop:
        return _fill_columns(lines, _top_line(lines, running, room), room, columns)
    return spans


def _end_of_function(lines: tuple[ShownLine, ...], start: int) -> int:
    return next((n for n in range(start, len(lines)) if not lines[n].line.text), len(lines))


def _top_line(lines: tuple[ShownLine, ...], running: list[int], room: int) -> int:
    top = max(start for start in _page_starts(lines, room) if start <= running[0])
    end = _end_of_function(lines, running[-1])
    if end > top + room and running[-1] >= top + room * 2 // 3:  # It runs late in a long function.
        top = end - room if len(running) > room else min(end - room, running[0])
    return max(0, min(top, len(lines) - room))


def _page_starts(lines: tuple[ShownLine, ...], room: int) -> list[int]:
    """Return the first line of each page. A page holds whole functions, at least one."""
    firsts = [n for n, shown in enumerate(lines) if shown.line.name == "def"]
    starts = [0]
    for first, following in zip(firsts[1:], [*firsts[2:], len(lines) + 1], strict=True):
        if following - 1 - starts[-1] > room:
            starts.append(first)
    return starts


def _fill_columns(lines: tuple[ShownLine, ...], top: int, room: int, columns: int) -> list[range]:
    """Fill the columns from the line `top` on, breaking between functions where possible."""
    spans: list[range] = []
    while len(spans) < columns and top < len(lines):
        end = min(top + room, len(lines))
        if len(spans) < columns - 1 and end < len(lines):
            breaks = (n for n in range(end, top + room // 2, -1) if lines[n].line.name == "def")
            end = next(breaks, end)
        spans.append(range(top, end))
        top = end
    return spans
