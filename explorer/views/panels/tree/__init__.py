"""The search tree: whole while it fits, and otherwise the current path with the rest folded."""

from explorer.views.panels.tree.panel import WIDTH, draw

__all__ = ["WIDTH", "draw"]
