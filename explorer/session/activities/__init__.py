"""The things that a user can do with a problem. The play controls drive the current one."""

from explorer.session.activities.activity import Activity
from explorer.session.activities.bound import InsideBound
from explorer.session.activities.browse import Browse
from explorer.session.activities.build import Build
from explorer.session.activities.compare import Compare
from explorer.session.activities.hand import ByHand
from explorer.session.activities.optimum import Optimum
from explorer.session.activities.predict import Predict
from explorer.session.activities.prove import Prove
from explorer.session.activities.watch import Watch
from explorer.session.activities.wire import Wire

# In the order of the toolbar.
ACTIVITIES: dict[str, type[Activity]] = {
    activity.mode: activity
    for activity in (
        *(Watch, Build, Wire, InsideBound, ByHand, Predict),
        *(Compare, Browse, Optimum, Prove),
    )
}
