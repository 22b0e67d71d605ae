"""The search tree panel. `panel` chooses one of four pictures, by the tree's size and the zoom:

whole       a small tree with every node
path_end    the last few levels of the current path, shown above the profile of a large tree
profile     a tree of any size as a bar chart of its depth
close_up    the nodes of a stretch of the profile, when the user has zoomed in

They all read a `KnownTree`, which says how much of the search may be shown. All but the profile
give each node a position (see `placement` for both), and `glyphs` then draws the nodes and edges.
The rest are helpers: `pointing` (rings, clicks and zooming), `queue` (best-first's waiting nodes)
and `sentences` (the words under the picture).
"""

from explorer.views.panels.tree.panel import draw

__all__ = ["draw"]
