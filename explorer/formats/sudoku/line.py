"""What one line of a sudoku file holds: a row, a whole sudoku with notes, ruling or a title."""

import re
from collections import Counter

from explorer.errors import quoted
from explorer.formats.reading import Line, Source

SIZES = (4, 9)
LENGTHS = (4, 9, 16, 81)  # of a line: a row, or a whole sudoku
_DECIMAL = r"\d(?:\.0+|(?:\.0+)?[eE][+-]?0+)"  # a spreadsheet's 5.0, and NumPy's 5.000e+00
FIELD = re.compile(rf"[\d._]?|{_DECIMAL}")

_PLAIN = "0123456789._"
_OTHER_BLANKS = "xX*?-"
_TO_DOTS = str.maketrans(_OTHER_BLANKS, "." * len(_OTHER_BLANKS))
_RULING = re.compile(r"[|!+=\u2500-\u257f]")
# Also what parts a web address, such as a.org/GRID?lang=en or a.org/GRID.png.
_BETWEEN_NOTES = re.compile(r"[\s,;:|\"=/&#()<>]+|\?(?=[a-z]+=)|\.(?=[a-w]{3,4}\b)")
_SUDOKU = re.compile(r"[\d._xX*?-]{25,}|[0-4._xX*?-]{15,}|(?:[\d._]{1,9}[ \t,;|/]+){15,}")


def holds_sudoku(text: str) -> bool:
    """Whether a stretch of it is a whole sudoku, or much of one, and not mere ruling."""
    runs = _SUDOKU.findall(text[:2000])
    return any(re.search(r"\d", run) or run in ("." * 16, "." * 81) for run in runs)


def line_cells(source: Source, line: Line, dashed: int) -> str:
    """Its cells, or "" for ruling. A row of `dashed` dashes, if that is not 0, is blanks."""
    text = line.text
    if len(text) in LENGTHS and not text.strip(_PLAIN) and not FIELD.fullmatch(text):
        return text  # the usual line, which is worth a short cut
    words = line.words()
    if len(words) in LENGTHS and all(map(FIELD.fullmatch, words)):
        return "".join(word[0] for word in words)
    marks = _RULING.sub("", "".join(words))
    if is_dashed(marks) or (dashed and marks == "-" * dashed and "+" not in text):
        return marks.translate(_TO_DOTS)
    cells = marks.replace("-", "")
    if "--" in text and not cells.strip(".:*"):
        return ""  # the dots in the corners of a border are not blanks
    if len(cells) in LENGTHS and not (dotted := _dotted(cells)).strip(_PLAIN):
        # Stars alone are ruling too.
        return dotted if cells.strip("*") or len(cells) in SIZES else ""
    return _among_notes(source, line) or (cells if cells.strip("*") else "")


def _dotted(cells: str) -> str:
    """An x or the like is a blank only where no other kind is; among dots it is a slip."""
    kinds = set(cells.lower()) - set("123456789")
    return cells.translate(_TO_DOTS) if len(kinds) == 1 else cells


def dashed_length(line: Line) -> int:
    """The length of the line, if its blanks are dashes."""
    marks = _RULING.sub("", "".join(line.words())) if "-" in line.text else ""
    return len(marks) if is_dashed(marks) else 0


def is_dashed(marks: str) -> bool:
    """Dashes are blanks where nothing else is, and they make up the length."""
    clues = marks.replace("-", "")
    return len(marks) in LENGTHS and marks != clues != "" and not clues.strip("123456789")


def _among_notes(source: Source, line: Line) -> str:
    """A whole sudoku that shares its line with a name, a rating or its solution."""
    words = [_dotted(word) for word in _BETWEEN_NOTES.split(line.text, 100)]
    for length in LENGTHS[:1:-1]:
        grids = [word for word in words if len(word) == length and not word.strip(_PLAIN)]
        if grids:
            chosen = next((grid for grid in grids if grid.strip("123456789")), grids[0])
            words.remove(chosen)
            for word in words:
                if "://" in line.text and _is_same(word, chosen):
                    continue  # its own web address
                solution = len(word) == length and not word.strip("123456789")
                if not solution and 4 * sum(map(word.count, _PLAIN)) >= 3 * length:
                    raise source.error(line.number, "two_sudokus", word=quoted(word))
            return chosen
    for word in words:  # the fault is in the sudoku, not in the name beside it
        if len(words) > 1 and 70 <= len(word) <= 90 and not word.strip(_PLAIN):
            raise source.error(line.number, "sudoku_length", count=len(word))
    return ""


def _is_same(one: str, other: str) -> bool:
    return re.sub("[0_]", ".", one) == re.sub("[0_]", ".", other)


def is_title(line: Line) -> bool:
    """A mistyped sudoku may have a word in it too, but it is mostly cells."""
    if not line.is_title() or sum(map(line.text.count, _PLAIN)) >= 16:
        return False
    words = line.words()
    if any(map(_is_mostly_cells, words)) or re.match(r"(?!20)(?:[0-4._]{4}|[\d._]{9})$", words[0]):
        return False
    return len(words) < 4 or 2 * sum(len(w) == 1 and not w.isalpha() for w in words) <= len(words)


def _is_mostly_cells(word: str) -> bool:
    """It is as long as a sudoku, and has few kinds of letter besides one that may be its blank."""
    if not (15 <= len(word) <= 17 or 70 <= len(word) <= 90) or not re.search("[1-9]", word):
        return False
    others = Counter(c for c in word if c not in _PLAIN)
    return 4 * (others.total() - max(others.values(), default=0)) < len(word)
