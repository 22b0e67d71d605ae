"""The arrays L, R, U, D, C and S as a table by node number, with what this step wrote.

panel       puts the table in its frame
reading     chooses the nodes that it shows, and reads their cells from the frame
lines       measures the lines and the columns, and draws one line
"""

from explorer.views.panels.memory.panel import draw

__all__ = ["draw"]
