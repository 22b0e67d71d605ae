"""The things a user can be doing with a problem. The transport drives whichever one is on."""

from explorer.session.activities.activity import Activity
from explorer.session.activities.build import Build
from explorer.session.activities.compare import Compare
from explorer.session.activities.hand import ByHand
from explorer.session.activities.predict import Predict
from explorer.session.activities.watch import Browse, Optimum, Watch

__all__ = ["ACTIVITIES", "Activity", "Build", "ByHand", "Compare", "Predict", "Watch"]

ACTIVITIES: dict[str, type[Activity]] = {
    activity.mode: activity
    for activity in (Watch, Build, ByHand, Predict, Compare, Browse, Optimum)
}
