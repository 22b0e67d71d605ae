"""The things that a user can do with a problem. The play controls drive the current one."""

from explorer.session.explore.activities.activity import Activity
from explorer.session.explore.activities.bound import InsideBound
from explorer.session.explore.activities.browse import Browse
from explorer.session.explore.activities.build import Build
from explorer.session.explore.activities.compare import Compare
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.activities.optimum import Optimum
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.activities.wire import Wire

# In the order of the toolbar.
ACTIVITIES: dict[str, type[Activity]] = {
    activity.mode: activity
    for activity in (
        *(Watch, Build, Wire, InsideBound, ByHand, Predict),
        *(Compare, Browse, Optimum, Prove),
    )
}
