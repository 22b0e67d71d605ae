"""Telling remarks from data. A line that holds data is read or refused, never skipped."""

import re
from collections.abc import Callable
from typing import NamedTuple

# After a #: a spreadsheet's #REF! or #N/A is a broken cell, not a comment.
NO_ERROR_CELL = r"(?![A-Z/0]+[!?]|N/A)"
HASH_COMMENT = re.compile(rf"#(?<![^\W\d_]#){NO_ERROR_CELL}.*")  # not that of "C#"
# Where # is a cell, a comment has to stand apart, and go on with something that no row has.
HASH_BESIDE_CELLS = re.compile(
    r"""
    \#(?<![^\s,;"]\#) (?! (?<=[^\W\d_][ ]\#) \d )         # not that of "Case #2"
    (?: (?: \#{1,2} (?=[ \t]) )?                          # one, or a Markdown heading's three
        (?! [ \t]*\. | \d+: | [ \t]?[a-zA-Z][ \t]*$ )     # no hole, label or mistyped cell
        (?= [^#/\w\n01]*+ (?:[01][^#/\w\n]*+)*+ \w [^#\n]*+ $ )
      | (?<!.\#) \#*+ [ ] [^#\n]*? [^\W\d_]{3} [^#\n]* \#+ $ )  # a banner
    .*""",
    re.VERBOSE | re.MULTILINE,
)
DRAWN = "#. \n"

_WORD = re.compile(r"(?:^|[\s\"'(\[])[^\W\d_]{2}|[^\W\d_]{3}|[^\W\d_\x00-\u2e7f]")
_LABEL = re.compile(r"\s*(?:[^\W\d_][^\d:]{0,30}|# ?)\d+\s*:\s+(?=[\d.#])|\s*#\d+:(?=\d)")
_HASH_LABEL = re.compile(r"#\d+ ?:([^#]*)|# \d+ ?:(\s[\d\s,;]*)(?:$|#|//)")
_HASH_NUMBER = re.compile(r"#\d{1,6}[.)]?[\s,;\"](.*)")
_SPACED_CELLS = re.compile(r'[\s,;"]*+(?:[#.][\s,;"]++)++')
_SLASHES = re.compile(r'(?P<address>//(?<=[a-z]{3}://)[^\s,;"]*)|//.*', re.IGNORECASE)
_NUMBER = r"(?!(?:19|20)\d\d\b)\d+"  # but no year
_TWO_NUMBERS = re.compile(rf"(?<![^\s,;\"=(\[]){_NUMBER}(?:[ \t]+|\"?[,;]\"?){_NUMBER}(?![\w:/.-])")
_MOST_HASHES = 10  # that are tried on one line; it stays whole if none starts a comment


class Remarks(NamedTuple):
    """What a puzzle passes over. Each piece is first checked for being data of that puzzle."""

    comment: re.Pattern[str] | None = None  # from a # that may start one, to the end of the line
    holds_data: Callable[[str], bool] = lambda text: False
    is_case: Callable[[str], bool] = lambda text: False  # a whole one
    cells: str = ""  # text of only these has no comment
    any_width: bool = False  # then nothing tells whether a # after `# . #` is one more cell

    def without_hashes(self, block: str) -> str:
        """Whole lines, less their # comments."""
        comment = self.comment
        if not (comment and "#" in block and block.lstrip(self.cells)):
            return block
        # Most comments fill their line and need no check, so they go at one stroke.
        block = re.sub(rf"(?m:^)(?!\#[ ]?\d){comment.pattern}", "", block, flags=comment.flags)

        def kept(first: re.Match[str]) -> str:
            start, found = block.rfind("\n", 0, first.start()) + 1, first
            for _ in range(_MOST_HASHES):
                if self._is_comment(block[start : found.start()], found[0]):
                    return block[first.start() : found.start()]
                if not (later := comment.search(block, found.start() + 1, first.end())):
                    break
                found = later
            return first[0]

        return comment.sub(kept, block)

    def _is_comment(self, before: str, comment: str) -> bool:
        if self.any_width and _SPACED_CELLS.fullmatch(before):
            return False
        if before.strip(' \t,;"'):  # after data it is one; after a name it may be more of the name
            return self.holds_data(before) or not self.holds_data(comment[1:])
        if label := _HASH_LABEL.match(comment):  # "#2: 6"
            return not self.holds_data(label[1] or label[2] or "")
        if number := _HASH_NUMBER.match(comment):  # "#2 6", perhaps with a comment of its own
            return not any(map(self.is_case, {number[1], number[1].partition(" #")[0]}))
        return True

    def without_slashes(self, text: str) -> str:
        """A line, less its // comment and any web address that does not hold a case."""
        if "://" not in text:
            return text.partition("//")[0]
        return _SLASHES.sub(lambda m: m[0] if m["address"] and self.is_case(m[0]) else "", text)


def has_word(text: str) -> bool:
    """A word, not just a letter typed among the numbers by mistake."""
    return _WORD.search(text[:200]) is not None


def after_label(text: str) -> str:
    """What follows a label such as "Case 2:", or "" if there is none or it has a word in it."""
    found = _LABEL.match(text)
    rest = text[found.end() :] if found else ""
    return "" if re.search(r"[^\s\d.,;#_]", rest) else rest


def has_two_numbers(text: str) -> bool:
    """Side by side, as in the start of a case, and unlike a date or "week 3, 2nd try"."""
    return _TWO_NUMBERS.search(text[:200]) is not None


def holds_numbers(text: str) -> bool:
    """It has numbers and no word, a label apart, or two numbers among its words."""
    text = after_label(text) or text
    return has_two_numbers(text) if has_word(text) else re.search(r"[\d#.]", text) is not None
