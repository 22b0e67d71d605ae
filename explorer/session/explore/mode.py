"""What is known of a kind of activity without starting it. Menus, lessons and views ask this."""

from typing import ClassVar, Literal

from explorer.dlx.events import Grain
from explorer.dlx.problem import CoverKind
from explorer.dlx.rules import COVERS
from explorer.words import Words


class Mode:
    mode: ClassVar[str]  # its name in lessons and in translations
    covers: ClassVar[tuple[CoverKind, ...]] = COVERS  # the kinds of cover that it works on
    grains: ClassVar[tuple[Grain, ...]] = ()  # the sizes of step that it offers, if any
    button: ClassVar[Literal["toolbar", "menu"] | None] = "toolbar"  # where it is offered
    needs_own_search: ClassVar[bool] = False  # starting it closes a program's log
    cued_by_search: ClassVar[bool] = False  # a slide may name a moment of the search

    # What is shown.
    shows_search: ClassVar[bool] = False  # with the search's counts and status
    shows_pointers: ClassVar[bool] = True  # or else the matrix is plain zeros and ones
    shows_path: ClassVar[bool] = True  # the number of rows chosen
    hides_answer: ClassVar[bool] = False  # The solver's answer would spoil the task.
    board_is_main: ClassVar[bool] = False  # the board gets the most room
    invitation: ClassVar[Words | None] = None  # what to do first, if no lesson says

    # What returns the user to watching.
    is_temporary: ClassVar[bool] = False  # any step or edit
    is_detour: ClassVar[bool] = False  # Esc
    ends_in_search: ClassVar[bool] = False  # a step past its end
