"""From bytes to text."""

import re
from contextlib import suppress

_ENCODINGS = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "gb18030",
    "cp1252",
)
_UNLIKE_LATIN_WORDS = re.compile(
    # A high byte beside no letter, unless it ends a word with a second accent, as in "hyvää".
    rb"(?<![A-Za-z])(?<![a-z][\xe0-\xff])[\x80-\xff](?![A-Za-z])"
    # A whole word of high bytes and letters by turns: GBK's second byte may be a letter.
    rb"|(?<![A-Za-z\x80-\xff])(?:[\x80-\xff][A-Za-z]){1,40}(?![A-Za-z\x80-\xff])"
)


def decode(data: bytes) -> str:
    """Valid UTF-8 is never left to a guess, and so does not wait for chardet to be imported."""
    start = 0
    if b"\0" not in data:  # UTF-16 can be valid UTF-8 too
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            # chardet reads only the start of what it is given, which may all be ASCII.
            start = data.rfind(b"\n", 0, error.start) + 1
        # chardet takes rare and traditional characters for Windows-1252.
        if _UNLIKE_LATIN_WORDS.search(data, start):
            with suppress(UnicodeDecodeError):
                return data.decode("gbk")

    import chardet

    encoding = chardet.detect(data[start:], include_encodings=_ENCODINGS)["encoding"]
    if encoding is None and 4 * data.count(0) > len(data):  # short UTF-16 without its mark
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return data.decode(encoding or "cp1252", errors="replace")
