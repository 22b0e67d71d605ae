"""Reading TOML that someone else may have written."""

import re
import tomllib
from typing import Any

from explorer.errors import InputError
from explorer.words import phrase

MOST_KEY_PARTS = 8

# A string that is never closed runs to the end, so that no part of the text is scanned twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]++|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]++|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#.*"
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{MOST_KEY_PARTS}}}")


def parse_toml(text: str, file: str) -> dict[str, Any]:
    """Parse a TOML text. A mistake raises InputError with its line."""
    # tomllib takes memory quadratic in the parts of a dotted key: 15,000 of them take 1.3 GB.
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    if key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, key.start()) + 1
        raise InputError(phrase("files.long_key", most=MOST_KEY_PARTS), file, line)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        place = re.search(r" \(at line (\d+).*", str(error))
        line = int(place[1]) if place else text.count("\n") + 1
        cause = str(error)[: place.start()] if place else str(error)
        raise InputError(phrase("files.not_toml", cause=cause), file, line) from error
