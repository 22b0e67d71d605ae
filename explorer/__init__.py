"""Knuth's dancing links, to watch and to teach. The names in `__all__` are the public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from explorer.cli.show import show
    from explorer.dlx.events import Event
    from explorer.dlx.problem import Problem
    from explorer.dlx.strategies import search
    from explorer.errors import InputError
    from explorer.puzzles.api import read, solve

__all__ = ["Event", "InputError", "Problem", "read", "search", "show", "solve"]

_MODULES = {
    "Event": "dlx.events",
    "InputError": "errors",
    "Problem": "dlx.problem",
    "read": "puzzles.api",
    "search": "dlx.strategies",
    "show": "cli.show",
    "solve": "puzzles.api",
}

if not TYPE_CHECKING:  # a type checker that saw this would accept any misspelt name

    def __getattr__(name: str) -> object:
        """Import each name on its first use, so that the command line starts fast."""
        if name not in _MODULES:
            raise AttributeError(f"module 'explorer' has no attribute {name!r}")
        return getattr(import_module(f"explorer.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
