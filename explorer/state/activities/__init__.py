"""The things a user can be doing with a problem. The transport drives whichever one is on."""

from explorer.state.activities.activity import Activity
from explorer.state.activities.build import Build
from explorer.state.activities.compare import Compare
from explorer.state.activities.hand import ByHand
from explorer.state.activities.predict import Predict
from explorer.state.activities.watch import Browse, Optimum, Watch

__all__ = ["ACTIVITIES", "Activity", "Build", "ByHand", "Compare", "Predict", "Watch"]

ACTIVITIES: dict[str, type[Activity]] = {
    activity.mode: activity
    for activity in (Watch, Build, ByHand, Predict, Compare, Browse, Optimum)
}
