"""From bytes to text."""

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


def decode(data: bytes) -> str:
    """Valid UTF-8 is never left to a guess, and so does not wait for chardet to be imported."""
    start = 0
    if b"\0" not in data:  # UTF-16 can be valid UTF-8 too
        try:
            return data.decode()
        except UnicodeDecodeError as error:
            # chardet reads only the start of what it is given, which may all be ASCII.
            start = data.rfind(b"\n", 0, error.start) + 1

    import chardet

    encoding = chardet.detect(data[start:], include_encodings=_ENCODINGS)["encoding"]
    if encoding is None and 4 * data.count(0) > len(data):  # short UTF-16 without its mark
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    return data.decode(encoding or "cp1252", errors="replace")
