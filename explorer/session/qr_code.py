"""A link as a QR code."""

import re

# A code of this version has 129 modules a side. On a projector of 720 lines each has four pixels,
# and a phone in the room cannot tell smaller ones apart.
LARGEST_VERSION = 28
_NEVER_FITS = 3000  # characters

QrCode = tuple[bytes, ...]  # It has a row of modules for each line, and 1 is dark.


def qr_code(address: str) -> QrCode | None:
    """Return the smallest code for an address, or None if it would be too fine to scan."""
    import segno  # Only Share needs it.

    if len(address) > _NEVER_FITS:
        return None
    # Capitals and digits take 5.5 bits each in a segment of their own, and 8 among other text.
    segments = [part for part in re.split(r"([0-9A-Z.]{20,}$)", address) if part]
    code = segno.make_qr(segments, error="L")  # type: ignore[arg-type]
    return tuple(map(bytes, code.matrix)) if int(code.version) <= LARGEST_VERSION else None
