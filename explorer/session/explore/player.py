"""The player steps at a speed, and animates from one moment to the next."""

from math import inf

from explorer.replay.moment import Moment
from explorer.session.explore.activities.activity import Activity
from explorer.session.settings import FASTEST_ANIMATED

LONGEST_MOTION = 0.55  # seconds


class Player:
    def __init__(self, moment: Moment) -> None:
        self.playing = False
        self.before = self.now = moment
        self.progress = 1.0
        self._owed = 0.0  # So many steps are due.

    @property
    def phase(self) -> float:
        """Return the progress, eased at both ends and rounded so that sprites can be reused."""
        return round(24 * self.progress * self.progress * (3 - 2 * self.progress)) / 24

    def play(self) -> None:
        self.playing, self._owed = True, 1

    def pause(self, activity: Activity) -> None:
        self.playing = False
        activity.stop()

    def drive(self, activity: Activity, speed: float, seconds: float) -> None:
        if not self.playing:
            return
        if speed != inf:
            self._owed = min(self._owed + speed * seconds, 1 + speed / 10)
        if activity.busy:
            return
        if activity.at_end or activity.paused_for_user:
            self.playing = False
        elif speed == inf:
            activity.race()
        elif steps := int(self._owed):
            self._owed -= steps
            activity.step(steps)

    def animate(self, moment: Moment, speed: float, seconds: float, still: bool) -> None:
        """Move the animation on. A new moment cuts short the motion to the one before."""
        duration = min(LONGEST_MOTION, 0.85 / speed) if self.playing else LONGEST_MOTION * 0.7
        if moment is not self.now:
            same_matrix = moment.links.problem is self.now.links.problem
            too_fast = self.playing and speed > FASTEST_ANIMATED
            self.before, self.now, self.progress = self.now, moment, 0
            if still or too_fast or not same_matrix:
                self.progress = 1
        else:
            self.progress = min(1, self.progress + seconds / max(duration, 0.01))
        if self.progress == 1:
            self.before = self.now
