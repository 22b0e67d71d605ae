"""Building the links, a node at each step."""

from explorer.lessons.panels import Panel
from explorer.lessons.writer import lesson_text
from explorer.replay.counts import START
from explorer.replay.substeps import AddNode
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.activities.wire import Wire
from explorer.session.explore.commands.looking import Walk
from explorer.session.explore.commands.playing import GoTo, Step
from explorer.session.explore.commands.teaching import Begin
from explorer.session.framing import frame_of
from explorer.session.library import LESSON_READER
from tests.session.matrices import TRIANGLE, on_matrix
from tests.sessions import caption, do, session_with


def wiring(*given):
    return on_matrix(TRIANGLE, "bound", Begin(Wire), *given)


def test_step_k_makes_node_k_minus_one_and_the_last_leaves_the_links_of_the_search():
    session = wiring()
    events = [do(session, Step(1)).activity.moment.event for _ in range(11)]
    assert events == [AddNode(0, x) for x in (*range(10), 9)]
    moment = session.activity.moment
    assert moment.links.differences(session.document.timeline.start.links) == []
    assert moment.when == START
    assert [c.command for c in session.activity.caption().choices] == [Begin(Watch)]


def test_the_caption_and_the_board_tell_of_the_new_node():
    session = session_with("1 3\n1 0 1\n1 3\n", Begin(Wire), GoTo(5))
    assert caption(session).startswith("Node 4 (shot 1, monster B) joins the end of its row")
    assert session.activity.caption().aside.say("en") == (
        "It gets L=3  R=3  U=2  D=2, and then D[2]=4  U[2]=4  S[2]=1  R[3]=4  L[3]=4."
    )
    marks = session.activity.marks()
    assert (marks.path, marks.column) == ((1,), 2)


def test_skipping_the_headers_leads_to_the_first_one():
    session = wiring(Step(1))
    [skip] = session.activity.caption().choices
    assert do(session, skip.command).activity.moment.event == AddNode(0, 4)


def test_the_code_and_the_memory_stay_and_the_tree_goes():
    session = wiring()
    session.workspace.view.panels = Panel.LINKS, Panel.TREE, Panel.CODE, Panel.MEMORY
    assert frame_of(session).view.panels == (Panel.LINKS, Panel.CODE, Panel.MEMORY)


def test_a_saved_scene_opens_on_the_same_node():
    text, other = lesson_text([wiring(GoTo(7)).workspace.scene()]), wiring()
    other.workspace.open_lesson(LESSON_READER.parse(text, "scene.toml"))
    assert do(other).activity.moment.event == AddNode(0, 6)


def test_a_walk_from_a_node_that_is_not_yet_made_starts_at_the_root():
    session = wiring(GoTo(2))
    session.workspace.view.selected = 8
    assert do(session, Walk("right")).workspace.view.selected == 0
