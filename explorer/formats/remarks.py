"""Telling remarks from data. A line that holds data is read or refused, never skipped."""

import re

# After a #: a spreadsheet's #REF! or #N/A is a broken cell, not a comment.
NO_ERROR_CELL = r"(?![A-Z/0]+[!?]|N/A)"
# Where # is no cell it starts a comment, except in a label such as "Case #2".
HASH_COMMENT = re.compile(rf"#{NO_ERROR_CELL}(?:(?!\d)|(?<!.#)|(?<![^\W\d_] #)(?!\d+:)).*")
# Where it is one, a comment has to stand apart, and go on with something that no row has.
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

_LABEL = re.compile(r"\s*[^\W\d_][^\d:]{0,30}\d+\s*:\s+(?=[\d.#])")
_ADDRESS = re.compile(r'//(?<=[a-z]{3}://)[^\s,;"]*')
_NUMBER = r"(?!(?:19|20)\d\d\b)\d+"  # but no year
_TWO_NUMBERS = re.compile(rf"(?<![^\s,;\"=(\[]){_NUMBER}(?:[ \t]+|\"?[,;]\"?){_NUMBER}(?![\w:/.-])")


def after_label(text: str) -> str:
    """What follows a label such as "Case 2:", or "" if there is none or it has a word in it."""
    found = _LABEL.match(text)
    rest = text[found.end() :] if found else ""
    return "" if re.search(r"[^\s\d.,;#_]", rest) else rest


def before_comment(text: str) -> str:
    """The // of a web address starts no comment: the rest of the address goes, and no more."""
    return _ADDRESS.sub("", text).partition("//")[0]


def has_two_numbers(text: str) -> bool:
    """Side by side, as in the start of a case, and unlike a date or "week 3, 2nd try"."""
    return _TWO_NUMBERS.search(text[:200]) is not None
