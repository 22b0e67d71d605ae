"""The links panel: the real pointers close up, or the whole matrix from afar."""

from explorer.views.panels.links.panel import WIDTH, draw

__all__ = ["WIDTH", "draw"]
