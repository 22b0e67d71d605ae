"""The arrays L, R, U, D, C and S as a table by node number, with what this step wrote.

panel       puts the table in its frame
following   chooses the nodes that it shows
reading     reads each node's cells from the frame
grid        measures the lines and the columns
lines       draws one line
"""

from explorer.views.panels.memory.panel import draw

__all__ = ["draw"]
