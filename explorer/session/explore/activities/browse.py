"""Watching, with the solutions found so far in place of the links."""

from explorer.lessons.panels import Panel
from explorer.session.explore.activities.activity import Occasion
from explorer.session.explore.activities.watch import Watch


class Browse(Watch):
    mode = "solutions"
    is_detour = True
    button = "menu"
    needs_own_search = True
    invitation = None

    def panels(self, chosen: tuple[Panel, ...], occasion: Occasion) -> tuple[Panel, ...]:
        return (Panel.BOARD, Panel.SOLUTIONS) if Panel.BOARD in chosen else (Panel.SOLUTIONS,)
