"""The search tree: whole while it fits, and otherwise the path's last levels above a profile."""

from explorer.views.panels.tree.panel import WIDTH, draw

__all__ = ["WIDTH", "draw"]
