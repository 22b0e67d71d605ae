"""The one table of panels. Each is drawn by the module of its name in views/panels/."""

from enum import StrEnum


class Panel(StrEnum):
    BOARD = "board"
    LINKS = "links"
    TREE = "tree"
    CODE = "code"
    MEMORY = "memory"
    COMPARE = "compare"
    SOLUTIONS = "solutions"
    PROOF = "proof"


_BROUGHT_BY_AN_ACTIVITY = (Panel.COMPARE, Panel.SOLUTIONS, Panel.PROOF)

# A user or a slide can show and hide these.
PANELS = tuple(panel for panel in Panel if panel not in _BROUGHT_BY_AN_ACTIVITY)
USUAL_PANELS = tuple(panel for panel in PANELS if panel is not Panel.MEMORY)
