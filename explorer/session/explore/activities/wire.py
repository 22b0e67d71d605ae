"""From matrix to links: the root, the headers, then the ones, a node at each step."""

from explorer.dlx.links import ROOT
from explorer.lessons.panels import Panel
from explorer.puzzles.marks import Marks
from explorer.replay.moment import Moment
from explorer.replay.substeps import AddNode, Aside
from explorer.replay.wiring import Wiring
from explorer.replay.writes import writes
from explorer.session.choice import Choice
from explorer.session.explore.activities.activity import Activity, Occasion
from explorer.session.explore.activities.state import ActivityState, Caption, Extent
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.commands.playing import GoTo
from explorer.session.explore.commands.teaching import Begin
from explorer.session.explore.document import Document
from explorer.words import Words, phrase


class Wire(Activity):
    """Step k makes node k - 1. Step 0 shows the finished links, as the thing to be made."""

    mode = "wiring"
    shows_path = False
    is_detour = True
    button = "menu"
    position = 0

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._start = self._moment = document.timeline.start
        self._wiring = Wiring(self._start.links)

    @property
    def moment(self) -> Moment:
        return self._moment

    @property
    def _node(self) -> int | None:
        return self.position - 1 if self.position else None

    @property
    def length(self) -> int:
        return len(self._start.links.column)

    def go(self, step: int) -> None:
        was, self.position = self.position, max(0, min(step, self.length))
        if (x := self._node) is None:
            self._moment = self._start
        elif self.position != was:
            self._moment = Aside(AddNode(0, x), self._wiring.up_to(x), self._start.record)

    def caption(self) -> Caption:
        links, x = self._moment.links, self._node
        columns = links.problem.columns
        if x is None:
            ones = self.length - columns - 1
            goal = phrase("inside.wiring.start", count=self.length, headers=columns, ones=ones)
            return Caption(phrase("window.kind.start"), "focus", goal)
        choices: tuple[Choice, ...] = ()
        if self.at_end:
            choices = (Choice(phrase("teaching.start_search"), Begin(Watch)),)
        elif x < columns:
            choices = (Choice(phrase("inside.wiring.skip"), GoTo(columns + 2)),)
        kind = "root" if x == ROOT else "header" if links.is_header(x) else "one"
        badge = phrase(f"inside.kind.{kind}")
        return Caption(badge, "focus", self._sentence(x), self._written(x), choices)

    def _sentence(self, x: int) -> Words:
        links, puzzle = self._moment.links, self.puzzle
        if x == ROOT:
            return phrase("inside.wiring.root")
        column = puzzle.column_name(links.column[x])
        if links.is_header(x):
            key = "secondary" if x in links.problem.secondary else "header"
            return phrase(f"inside.wiring.{key}", node=str(x), column=column)
        key, row = "first" if links.left[x] == x else "next", puzzle.row_name(links.row[x])
        return phrase(f"inside.wiring.{key}", node=str(x), row=row, column=column)

    def _written(self, x: int) -> Words:
        """List the new node's own pointers, and then what changes in the older nodes."""
        stored = writes(self._moment.event, self._moment.links)
        own = "  ".join(f"{w.array}={w.new}" for w in stored if w.node == x and w.array in "LRUD")
        others = "  ".join(f"{w.array}[{w.node}]={w.new}" for w in stored if w.node != x)
        return phrase(f"inside.wiring.{'writes' if others else 'own'}", own=own, others=others)

    def marks(self) -> Marks:
        links, x = self._moment.links, self._node
        if not x:
            return Marks()
        column, row = links.column[x], links.row[x]
        return Marks(path=(row,) if row else (), column=column, named=frozenset({column}))

    def panels(self, chosen: tuple[Panel, ...], occasion: Occasion) -> tuple[Panel, ...]:
        """Leave out the tree, since there is no search yet."""
        return tuple(p for p in chosen if p is not Panel.TREE) or (Panel.BOARD, Panel.LINKS)

    def state(self) -> ActivityState:
        links, x = self._moment.links, self._node
        built = None if x is None else Extent(min(x, links.problem.columns), links.row[x])
        return super().state()._replace(built=built)
