"""The links panel: the nodes and their real pointers close up, or the whole matrix from afar.

A *line* is a row or a column. A matrix that is too large for the panel is *folded*: only the lines
that explain the step stay in view, and each run of the others shrinks to a narrow *gap*. The
*active node* is the one that the code calls x. A pointer's *sign* is 1 for R and D, and -1 for
L and U.

`panel` draws a frame in three stages:

1. What to show.   `subject` names the node that matters, and `camera` follows it. `folding` chooses
                   the lines that stay in view, and `pages` splits a long cover into several folds.
2. Where it goes.  `viewport` (unfolded) or `fold_layout` (folded) makes a `grid` of lines, as wide
                   as its labels need. On that grid, `diagram` gives every node its box.
3. The shapes.     `detail` draws a close view from `lists` and `bands`. A list is `nodes`
                   and `arrows`, which follow `routes`. `overview` draws the view from afar.

`footer` is the strip at the bottom, and `one_list` is a picture of its own, for slides.
"""

from explorer.views.panels.links.panel import draw, move_camera

__all__ = ["draw", "move_camera"]
