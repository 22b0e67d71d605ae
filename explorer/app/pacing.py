"""Keeping each frame short while the search plays.

A new step changes every panel, which can be too much for one frame. The panels then take turns:
those that have waited longest are drawn, and the rest keep their last picture for a frame or two.
Any input draws them all, and so does a pause once they have caught up.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Set
from typing import NamedTuple

from explorer import clock
from explorer.replay.moment import Moment
from explorer.session.frame import Frame
from explorer.shapes import Layer

_LEAST_WORK = 0.002  # seconds, for the part that has waited longest


class _Drawn(NamedTuple):
    layer: Layer
    moment: Moment
    turn: int


class Pacer:
    def __init__(self, prepare: Callable[[Layer], Iterator[None]]) -> None:
        self.deadline: float | None = None  # None draws every part
        self.behind = False  # some part was left as it was
        self.turns_taken = Counter[str]()
        self._prepare = prepare
        self._drawn: dict[str, _Drawn] = {}
        self._under_way: dict[str, tuple[_Drawn, Iterator[None]]] = {}  # sprites still to make
        self._cost: dict[tuple[str, bool], float] = {}  # by part, and whether its step was new
        self._turn = 0

    def __call__(self, frame: Frame, parts: dict[str, Callable[[], Layer]]) -> list[Layer]:
        if self.deadline is None or not self._may_lag(frame, parts.keys()):
            self._drawn = {name: _Drawn(draw(), frame.moment, 0) for name, draw in parts.items()}
            self.behind, self._under_way = False, {}
        else:
            self._take_turns(frame.moment, parts, self.deadline)
        return [self._drawn[name].layer for name in parts]

    def _may_lag(self, frame: Frame, names: Set[str]) -> bool:
        """Only behind time, and never behind another problem or another set of panels."""
        moments = [drawn.moment for drawn in self._drawn.values()]
        same_problem = all(moment.links.problem is frame.fresh.problem for moment in moments)
        moving = frame.motion.playing or any(moment is not frame.moment for moment in moments)
        return names == self._drawn.keys() and same_problem and moving

    def _take_turns(
        self, moment: Moment, parts: dict[str, Callable[[], Layer]], deadline: float
    ) -> None:
        self._turn, self.behind = self._turn + 1, False
        for place, name in enumerate(sorted(parts, key=lambda name: self._drawn[name].turn)):
            if name not in self._under_way:
                work, started = (name, self._drawn[name].moment is not moment), clock.now()
                expected = self._cost.get(work, 0)
                if place and started + expected > deadline:
                    self.behind = True
                    continue
                layer = parts[name]()
                self._under_way[name] = _Drawn(layer, moment, self._turn), self._prepare(layer)
                # A dear step is remembered for a while: the next one like it is unannounced.
                self._cost[work] = max(clock.now() - started, expected * 0.85)
            drawn, sprites = self._under_way[name]
            until = deadline if place else max(deadline, clock.now() + _LEAST_WORK)
            if all(clock.now() < until for _ in sprites):
                self._drawn[name] = drawn._replace(turn=self._turn)
                del self._under_way[name]
                self.turns_taken[name] += 1
            self.behind |= self._drawn[name].moment is not moment or name in self._under_way
