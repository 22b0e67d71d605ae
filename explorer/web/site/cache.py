"""Where the builder keeps what is slow to get again."""

import os
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from explorer.errors import InputError
from explorer.storage.files import home, replacing


def cache_folder() -> Path:
    if os.environ.get("DLX_EXPLORER_HOME"):
        return home() / "cache"
    return user_cache_path("dlx-explorer", appauthor=False)


def recall(name: str) -> bytes:
    """Return what is kept under a name, or no bytes."""
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return b""


def keep(name: str, data: bytes) -> None:
    with suppress(OSError, InputError):  # A cache that cannot be written costs only time.
        cache_folder().mkdir(parents=True, exist_ok=True)
        with replacing(cache_folder() / name) as file:
            file.write(data)
