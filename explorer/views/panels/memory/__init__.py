"""The arrays L, R, U, D, C and S as a table by node number, with what this step wrote."""

from explorer.views.panels.memory.panel import WIDTH, draw

__all__ = ["WIDTH", "draw"]
