"""Pyodide, the Python that runs in a browser: one pinned release, fetched once by npm."""

import hashlib
import io
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from explorer.errors import InputError
from explorer.storage.text import load_bytes
from explorer.web.site import cache
from explorer.web.site.archives import Files
from explorer.words import phrase, printable

VERSION = "314.0.8"
SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
PACKAGE = f"pyodide@{VERSION}"
TARBALL = f"pyodide-{VERSION}.tgz"
CDN = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"

STANDARD_LIBRARY = "python_stdlib.zip"
# The files that a page needs. Their sizes in bytes let it show progress when they come from CDN.
SIZES = {
    "pyodide.mjs": 17_758,
    "pyodide.asm.mjs": 1_250_259,
    "pyodide.asm.wasm": 9_597_892,
    "pyodide-lock.json": 119_077,
    STANDARD_LIBRARY: 2_545_550,
}
_NPM_SECONDS = 300


def from_path(path: str) -> Files:
    """Return the runtime's files out of a tarball on disk."""
    tarball = load_bytes(path)
    if not _is_pinned(tarball):
        raise InputError(phrase("site.wrong_runtime", tarball=TARBALL, package=PACKAGE), path)
    return _unpack(tarball)


def from_npm() -> Files:
    """Return the runtime's files out of the cache, which npm fills the first time."""
    tarball = cache.recall(TARBALL)
    if not _is_pinned(tarball):
        tarball = _npm_pack()
        if not _is_pinned(tarball):
            raise InputError(phrase("site.wrong_download", tarball=TARBALL))
        cache.keep(TARBALL, tarball)
    return _unpack(tarball)


def _npm_pack() -> bytes:
    if not (npm := shutil.which("npm")):
        raise InputError(phrase("site.no_npm", tarball=TARBALL))
    with TemporaryDirectory() as folder:
        command = [npm, "pack", PACKAGE, "--ignore-scripts", "--loglevel=error"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_NPM_SECONDS)
        except subprocess.TimeoutExpired:
            reason: object = phrase("site.timed_out", seconds=_NPM_SECONDS)
        else:
            if (tarball := Path(folder, TARBALL)).is_file():
                return tarball.read_bytes()
            reason = printable(done.stderr.decode(errors="replace").strip().partition("\n")[0])
    raise InputError(phrase("site.npm_failed", tarball=TARBALL, reason=reason))


def _is_pinned(tarball: bytes) -> bool:
    return hashlib.sha256(tarball).hexdigest() == SHA256


def _unpack(tarball: bytes) -> Files:
    files = {}
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in SIZES and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files
