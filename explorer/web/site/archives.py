"""Many files as one. The same files always give the same bytes, so a browser's cache stays good."""

import hashlib
import io
import json
import zipfile
from pathlib import Path

# The contents of files, by their paths with forward slashes.
Files = dict[str, bytes]


def files_under(folder: Path) -> Files:
    """Read a folder's files, but for hidden ones and Python's caches."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {
        name: path.read_bytes()
        for name, path in sorted(paths.items())
        if path.is_file() and not any(p[0] == "." or p == "__pycache__" for p in name.split("/"))
    }


def inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def fingerprint(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def bundled(files: Files) -> bytes:
    """Join files as runtime.js unpacks them: a line of JSON with their sizes, then their bytes."""
    sizes = [(name, len(data)) for name, data in files.items()]
    return b"".join([json.dumps(sizes).encode(), b"\n", *files.values()])


def zipped(files: Files) -> bytes:
    """Return a zip that compresses nothing, since it shrinks more when it is gzipped whole."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
