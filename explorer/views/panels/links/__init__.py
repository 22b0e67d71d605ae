"""The links panel: the real pointers close up, or the whole matrix from afar.

What to show:  steering (the camera), folding (the lines that explain a step), pages (of a cover)
Where it goes: viewport (unfolded), pleats (folded), each of which gives a grid; stage (each node)
The shapes:    panel, detail, nodes, arrows, routes, bands, gaps, footer, minimap, overview
"""

from explorer.views.panels.links.panel import WIDTH, draw

__all__ = ["WIDTH", "draw"]
