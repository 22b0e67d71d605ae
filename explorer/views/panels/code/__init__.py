"""The textbook program, with the line that runs, the values it writes and the call stack."""

from explorer.views.panels.code.panel import draw

__all__ = ["draw"]
