"""The search tree: its labels are the search's own, and a click goes to what it is on."""

import re
from math import dist
from pathlib import Path

import pytest

from explorer.lessons.panels import Panel
from explorer.puzzles import read_text
from explorer.puzzles.examples import example
from explorer.replay import node_log
from explorer.replay.counts import Count, When
from explorer.replay.setup import Setup
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.changing import SetStrategy
from explorer.session.explore.commands.looking import LookAtTree, Maximise
from explorer.session.explore.commands.teaching import Begin
from explorer.session.explore.tree_camera import TreeCamera
from explorer.session.framing import frame_of
from explorer.session.session import Session
from explorer.session.settings import Settings
from explorer.shapes import Bitmap, Icon, Line, Pane, Text
from explorer.views.panels.tree import sentences
from explorer.views.panels.tree.placement import KnownTree
from explorer.words import phrase, spell
from tests.replay.trees import rebuilt
from tests.screens import User
from tests.sessions import Unhurried, do, session_on
from tests.views.reading import drawn

LAPTOP = 1280, 640
PAINTED = Path(__file__).parents[2] / "cases" / "monsters-painted.in"
FACE = Setup.usual(next(iter(read_text(PAINTED.read_text(), "monsters"))))  # 315 nodes


def jump(counted, number):
    return playing.Jump(When(Count(counted), number))


def on_face(*given, strategy="bound"):
    session = Session(FACE._replace(strategy=strategy), Settings(language="en"), Unhurried())
    return User(do(session, playing.SetGrain("node"), *given), LAPTOP)


def look_at(start, end):
    return LookAtTree(TreeCamera((start, end)))


def lettering(user, colour):
    texts = drawn(user, Text, "tree")
    return [text for text in texts if text.colour == colour and isinstance(text.words, str)]


def window_position(user, x, y):
    return x * user.screen.picture.zoom, y * user.screen.picture.zoom


def click(user, x, y):
    position = window_position(user, x, y)
    user.mouse.move(position)
    user.wait().mouse.press(position)
    user.mouse.release()
    return user.wait().session.activity.moment


@pytest.mark.slow
def test_a_small_tree_grows_without_moving():
    session, places = session_on("camp", playing.SetGrain("node")), set()
    while not session.activity.at_end:
        edges = {line.points for line in drawn(User(session), Line, "tree")}
        assert places <= edges
        places = edges
        do(session, playing.Step(1))
    assert len(places) == len(rebuilt(session.document.setup)) - 1


def test_a_tiny_tree_names_its_columns_and_rows():
    texts = User(session_on("knuth", jump("solution", 1)), LAPTOP).texts("tree")
    assert sorted(text for text in texts if len(text) == 1) == ["A", "B", "B", "E", "E"]
    rows = [text.removeprefix("row ") for text in texts if text.startswith("row ")]
    assert sorted(rows) == ["1", "2", "3", "4", "5"]


@pytest.mark.parametrize("ordinal", [10, 43, 120, 200])
def test_a_prune_shows_its_sum_its_row_and_the_column_above(ordinal):
    user, nodes = on_face(jump("prune", ordinal)), rebuilt(FACE)
    [node] = (n for n in nodes if (n.outcome, n.ordinal) == ("prune", ordinal))
    texts, best = user.texts("tree"), user.session.activity.moment.event.best
    assert f"Pruned: {node.used} used + {node.needed} needed ≥ best {best}" in texts
    lowest = max(lettering(user, "prune"), key=lambda text: (text.y, text.x))
    assert lowest.words == f"{node.used}+{node.needed}"
    edge = max((t for t in drawn(user, Text, "tree") if t.colour == "path"), key=lambda t: t.y)
    assert edge.words in (str(node.row), FACE.puzzle.row_name(node.row))
    parent = max(lettering(user, "on_colour"), key=lambda text: text.y)
    assert parent.words == FACE.puzzle.column_label(nodes[node.parent - 1].column)


def test_the_profile_has_each_nodes_depth_and_is_pale_ahead():
    user = on_face(Maximise("tree"), jump("node", 100))
    [profile] = drawn(user, Bitmap, "tree")
    bars = [profile.cells[n :: profile.columns].rstrip(b"\0") for n in range(profile.columns)]
    assert [len(bar) for bar in bars] == [node.used for node in rebuilt(FACE)]
    assert [profile.colours[bar[0]] for bar in bars[1:]] == ["faint"] * 99 + ["border"] * 215


def test_each_improvement_has_its_size_and_a_click_goes_there():
    user = on_face()
    labels = sorted(lettering(user, "solution"))
    assert [label.words for label in labels] == ["24", "23", "22", "21"]
    third = sorted(
        {icon.rect.centre for icon in drawn(user, Icon, "tree") if icon.name == "diamond"}
    )[2]
    assert len(click(user, *third).event.rows) == 22


def test_a_click_on_the_profile_goes_to_the_node_there():
    user = on_face()
    [profile] = drawn(user, Bitmap, "tree")
    moment = click(user, profile.rect.x + profile.rect.w * 199.5 / 315, profile.rect.y + 2)
    assert moment.record.place.node.number == 200


@pytest.mark.parametrize("strategy", ["bound", "best-first"])
def test_the_zoom_button_ends_at_the_current_node_labelled(strategy):
    user = on_face(jump("node", 50), strategy=strategy)
    for _ in range(3):
        user.click(tip=phrase("tree.zoom_in"))
    assert user.session.workspace.view.tree_camera == TreeCamera((47, 52))
    rows = {re.sub("^shot ", "", text) for text in user.texts("tree")}
    assert {str(node.row) for node in rebuilt(user.session.document.setup)[47:52]} <= rows
    assert user.click(tip=phrase("tree.follow")).session.workspace.view.tree_camera == TreeCamera()


def test_a_click_on_a_prune_in_the_close_up_goes_to_that_prune():
    nodes = rebuilt(FACE)
    first = next(n for n in range(200, 300) if nodes[n].outcome == "prune")
    user = on_face(look_at(first, first + 5))
    chip = min(lettering(user, "prune"))
    assert chip.words == f"{nodes[first].used}+{nodes[first].needed}"
    assert click(user, chip.x, chip.y).when == When(Count.PRUNE, nodes[first].ordinal)


def test_a_drag_pans_and_goes_nowhere():
    user = on_face(look_at(100, 200))
    [pane] = drawn(user, Pane, "tree")
    (x, y), quarter = pane.rect.centre, pane.mover.axis.width / 4
    user.mouse.press(window_position(user, x, y))
    for share in (0.3, 0.6, 1):
        user.mouse.move(window_position(user, x - quarter * share, y))
    user.mouse.release()
    assert user.wait().session.workspace.view.tree_camera.span == pytest.approx((125, 225))
    assert user.session.activity.position == 0


def test_the_wheel_zooms_about_the_pointer_and_back_out():
    user = on_face()
    [pane] = drawn(user, Pane, "tree")
    x = pane.mover.axis.x(105)
    user.mouse.move(window_position(user, x, pane.rect.centre[1]))
    user.mouse.wheel(0, 3)
    [pane] = drawn(user.wait(), Pane, "tree")
    assert (pane.mover.axis.x(105), pane.mover.axis.nodes) == pytest.approx((x, 315 / 1.6**3))
    user.mouse.wheel(0, -3)
    assert user.session.workspace.view.tree_camera == TreeCamera()


def test_past_the_kept_nodes_the_zoom_says_so(monkeypatch):
    monkeypatch.setattr(node_log, "MOST_NODES", 64)
    user = on_face(Maximise("tree"), look_at(200, 210))
    assert "Only the first 64 nodes are kept one by one" in user.texts("tree")
    assert drawn(user, Line, "tree") == []


def test_predict_shows_nothing_ahead():
    user = on_face(jump("node", 100), Begin(Predict))
    assert [t.words for t in sorted(lettering(user, "solution")) if t.align == "left"] == [
        "24",
        "23",
    ]
    assert not any("315" in text for text in user.texts("tree"))
    assert drawn(user, Bitmap, "tree")[0].columns == 100


def test_a_total_is_exact_or_called_an_estimate():
    assert "The whole tree: 315 nodes, 20% done" in on_face(jump("node", 63)).texts("tree")
    texts = User(session_on("scott", jump("node", 600)), LAPTOP).texts("tree")
    assert (
        len([t for t in texts if re.fullmatch(r"Estimate: about [\d,]+0 nodes, .*% done", t)]) == 1
    )


def test_an_estimate_that_is_only_a_floor_says_so():
    session = Session(
        Setup.usual(example("half-full").load()), Settings(language="en"), Unhurried()
    )
    tree = scene_of(do(session, jump("node", 600)))
    fullest = spell(sentences.progress(tree, 46)[0], "en")
    assert re.fullmatch(r"At least about \d+,\d00,000 nodes, under 1% done", fullest)
    assert not any("%" in spell(words, "en") for words in sentences.progress(tree, 0))


def scene_of(session):
    frame = frame_of(session)
    return KnownTree.of(frame.setup, frame.moment, frame.explored, looks_ahead=False)


@pytest.mark.parametrize("strategy", ["bound", "reduce", "best-first"])
def test_the_status_follows_the_step(strategy):
    session = Session(FACE._replace(strategy=strategy), Settings(language="en"), Unhurried())
    do(session, playing.SetGrain("cover"))
    for _ in range(900):
        tree = scene_of(do(session, playing.Step(1)))
        record, key = tree.moment.record, sentences.status(tree).words.key
        undoing = record.cause.kind in ("uncover", "restore")
        assert undoing == (key in ("tree.now.leaving", "tree.now.backing_out"))
        assert key != "tree.now.root" or not record.place.rows()


def test_an_earlier_node_is_not_given_as_a_share_of_the_whole():
    notes = [t for t in on_face(jump("untry", 40)).texts("tree") if re.search(r"node \d", t)]
    assert [note.startswith("back at node") for note in notes] == [True]
    assert "node 63 of 315" in on_face(jump("node", 63)).texts("tree")


@pytest.mark.parametrize("size", [(1024, 600), LAPTOP])
def test_every_prune_has_its_cross(size):
    user = User(on_face(jump("prune", 10)).session, size)
    crosses = [icon.rect.centre for icon in drawn(user, Icon, "tree") if icon.name == "cross"]
    assert lettering(user, "prune")
    for chip in lettering(user, "prune"):
        assert any(0 < chip.x - x < 30 and abs(chip.y - y) < 14 for x, y in crosses)


def test_forced_rows_are_counted():
    assert "21 forced" in on_face(playing.ToEnd(), strategy="reduce").texts("tree")


def test_the_zoom_button_keeps_the_keyboards_focus():
    user = on_face(jump("node", 50))
    user.session.input.focus = user.spot(tip=phrase("tree.zoom_in")).command
    assert user.keys("return", "return", "return").session.workspace.view.tree_camera == TreeCamera(
        (47, 52)
    )


def test_the_queue_shows_rows_used_then_rows_needed_with_the_least_sum_first():
    session = session_on("camp", SetStrategy("best-first"), playing.SetGrain("node"))
    session.workspace.view.panels = (Panel.TREE,)
    while len(waiting := session.activity.moment.waiting) < 3:
        do(session, playing.Step(1))
    texts = User(session).texts("tree")
    chips = texts[texts.index(f"{len(waiting)} open") + 1 :][: len(waiting)]
    shown = [(*map(int, chip.removeprefix("next ").split("+")),) for chip in chips]
    assert sorted(shown) == sorted((node.used, node.needed) for node in waiting)
    assert [*map(sum, shown)] == sorted(map(sum, shown))


@pytest.mark.parametrize("found", [1, 2])
def test_a_diamond_on_the_profile_is_hollow_until_its_solution_is_found(found):
    user = on_face(jump("solution", found))
    icons = [s for s in user.layer("tree").shapes if isinstance(s, Icon) and s.name == "diamond"]
    # The last icon at a place is the one on top, and a hollow diamond has the panel's colour there.
    on_top = {icon.rect.centre: icon.colour for icon in icons}
    sizes = {(t.x, t.y): int(t.words) for t in lettering(user, "solution")}
    best = len(user.session.activity.moment.record.best)
    [label] = (place for place, size in sizes.items() if size == best)
    current = min(on_top, key=lambda place: dist(place, label))
    assert {on_top[place] for place in on_top if place <= current} == {"solution"}
    assert {on_top[place] for place in on_top if place > current} == {"panel"}
