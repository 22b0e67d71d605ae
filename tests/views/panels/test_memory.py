"""The table of the arrays, read back from its shapes."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from explorer.cli import main
from explorer.controls.spots import spots
from explorer.lessons.panels import PANELS, Panel
from explorer.replay.substeps import AddNode
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.commands import playing
from explorer.session.explore.commands.looking import Maximise
from explorer.session.explore.commands.teaching import Begin
from explorer.session.framing import frame_of
from explorer.shapes import Box, Line, Pane, Rect, Spot, Text
from explorer.views.panels import memory
from explorer.views.panels.memory.reading import nodes_to_show
from explorer.views.text.style import Style
from explorer.words import spell
from tests.screens import User, rough_width
from tests.sessions import do, session_on, session_with
from tests.tiers import sweep
from tests.views.reading import drawn

BY_LINK = playing.SetGrain("link")


def user_on(name, *given, panels=PANELS):
    session = session_on(name)
    session.workspace.view.panels = panels
    return User(do(session, *given), (1280, 640))


def lines(layer):
    """Each line of the table, with a spot that spans it."""
    return {s.node: s.rect for s in spots([layer]) if s.node is not None and s.rect.w > 150}


def table(layer):
    """What each line says after its number, such as ["A:2", "12", "13→20", ...]."""
    texts, read = [shape for shape in layer.shapes if isinstance(shape, Text)], {}
    for node, rect in lines(layer).items():
        words = " ".join(spell(t.words, "en") for t in texts if rect.holds((t.x, t.y)))
        number, *read[node] = words.replace("→ ", "→").split()
        assert number == str(node)
    return read


def lit(user):
    bands = [box.rect for box in drawn(user, Box, "memory") if box.fill == "hover_soft"]
    rects = lines(user.layer("memory"))
    return {node for node, rect in rects.items() if any(b.holds(rect.centre) for b in bands)}


def redrawn(user, moment=None, **fields):
    frame = frame_of(user.session)
    frame = replace(frame, moment=moment or frame.moment, input=replace(frame.input, **fields))
    return memory.draw(frame, user.layer("memory").rect, Style("en", rough_width))


def test_knuths_matrix_as_node_13_leaves_column_g():
    user = user_on("knuth", BY_LINK, playing.GoTo(5), panels=(Panel.MEMORY,))
    read = table(user.layer("memory"))
    assert [*read] == [*range(24)]
    assert read[0] == ["root", "7", "2", "0", "0", "0", "0"]
    assert read[7] == ["G", "6", "0", "23", "13→20", "7", "3→2"]
    assert read[13] == ["G:2", "12", "11", "7", "20", "7"]
    assert read[20] == ["G:5", "19", "19", "13→7", "23", "7"]
    assert "root + 7 headers + 16 ones = 24 nodes" in user.texts("memory")
    hollow = [b.rect for b in drawn(user, Box, "memory") if b.stroke and not b.fill]
    rects = lines(user.layer("memory"))
    assert {x for x in rects if any(rects[x].holds(h.centre) for h in hollow)} == {1, 12, 13}


@pytest.mark.parametrize("name", sweep(["heart", "sudoku-9"], "heart"))
def test_the_active_node_and_its_neighbours_are_in_view_with_the_gaps_marked(name):
    user = user_on(name, BY_LINK)
    for _ in range(60):
        moment = user.keys("right").session.activity.moment
        event, links, read = moment.event, moment.links, table(user.layer("memory"))
        if event.grain == "link":
            touched = {event.node, *(way[event.node] for way in links.along(event.axis))}
            if event.axis == "column":
                touched.add(links.column[event.node])
            assert touched <= {*read}
            assert str(read).count("→") == (3 if event.axis == "column" else 2)
        assert len(drawn(user, Line, "memory")) == sum(b > a + 1 for a, b in pairwise(read))
        for x, (_, *cells) in read.items():
            assert tuple(int(cell.split("→")[-1]) for cell in cells[:4]) == links.pointers(x)


def test_any_nodes_that_fit_are_shown_and_the_table_is_full():
    random = Random(0)
    for _ in range(500):
        room, total = random.randint(4, 40), random.randint(41, 300)
        wanted = random.sample(range(total), random.randint(1, room))
        nodes = nodes_to_show(wanted, room, total)
        assert {*wanted} <= {*nodes} <= {*range(total)}
        assert len(nodes) == room


def test_the_table_holds_still_while_the_step_stays_on_its_page():
    assert {(*nodes_to_show([x, x + 1, x + 2], 20, 500),) for x in range(40, 58)} == {
        (*range(40, 60),)
    }


def test_a_coarse_step_counts_the_cells_that_it_cannot_show():
    user = user_on("heart", playing.SetGrain("node"), playing.GoTo(7))
    old = user.session.activity.moment.links
    new = user.keys("right").session.activity.moment.links
    changed = sum(a != b for a, b in zip(old.left + old.right, new.left + new.right, strict=True))
    seen = str(table(user.layer("memory"))).count("→")
    assert f"{changed - seen} more cells changed" in user.texts("memory")


def test_a_cell_stands_for_the_node_that_it_points_to():
    user = user_on("knuth", panels=(Panel.BOARD, Panel.MEMORY))
    [down] = (s for s in spots(user.screen.shapes) if spell(s.tip, "en") == "D[1] = 11 (A:2)")
    marks = frame_of(user.point_at(rect=down.rect).session).marks
    assert (marks.lit_rows, marks.lit_columns, lit(user)) == ({2}, {1}, {11})
    assert user.click(rect=down.rect).session.workspace.view.selected == 11


@pytest.mark.parametrize(
    ("fields", "nodes"),
    [({"node": 9}, {9}), ({"rows": (2,)}, {11, 12, 13}), ({"columns": (1,)}, {1, 11, 17})],
)
def test_what_is_pointed_at_elsewhere_is_lit(fields, nodes):
    user = user_on("knuth", panels=(Panel.MEMORY,))
    user.session.input.pointed = Spot(Rect(0, 0, 1, 1), **fields)
    user.screen.refresh()
    assert lit(user) == nodes


def test_a_far_node_comes_into_view_and_moves_nothing():
    user = user_on("heart")
    layer = redrawn(user, pointed=Spot(Rect(0, 0, 1, 1), node=150))
    assert lines(layer) == lines(user.layer("memory"))
    assert "150" in [shape.words for shape in layer.shapes if isinstance(shape, Text)]


def test_the_wheel_and_the_bar_reach_both_ends_and_a_step_comes_back():
    user = user_on("heart")
    last = len(frame_of(user.session).fresh.column) - 1

    def nodes():
        return [*lines(user.wait().layer("memory"))]

    user.mouse.move(user.layer("memory").rect.centre)
    user.mouse.wheel(0, -1)
    assert nodes() == [3, 4, 5, 6]
    user.mouse.wheel(0, -60, ctrl=True)
    assert nodes()[-1] == last
    bar = drawn(user, Pane, "memory")[-1].rect
    user.mouse.press((bar.centre[0], bar.bottom - 1))
    user.mouse.move((bar.centre[0], bar.y - 1))
    user.mouse.release()
    assert nodes()[0] == 0
    user.mouse.move(bar.centre)
    user.mouse.wheel(0, -60, ctrl=True)
    assert user.keys("right") and nodes()[0] == 0


def test_only_the_nodes_made_so_far_are_shown():
    user = user_on("knuth", panels=(Panel.MEMORY,))
    moment = replace(user.session.activity.moment, event=AddNode(0, 9))
    assert [*lines(redrawn(user, moment))] == [*range(10)]


def test_a_question_about_a_pointer_hides_those_of_the_dancer():
    user = user_on("knuth", BY_LINK, Begin(Predict), panels=(Panel.MEMORY,))
    while (x := frame_of(user.session).activity.asked_node) is None:
        user.keys("right")
    assert table(user.layer("memory"))[x][1:5] == ["?"] * 4
    assert not any(spell(s.tip, "en").startswith(f"R[{x}]") for s in spots(user.screen.shapes))


def test_an_activity_without_pointers_has_no_table():
    user = user_on("camp", Begin(ByHand), Maximise(Panel.MEMORY))
    assert lines(user.layer("memory")) == {}


def test_a_bugs_damage_is_marked():
    session = session_on("tangle", Maximise(Panel.MEMORY))
    session.workspace.change(session.document.setup._replace(mistake="same-order"))
    user = User(do(session, playing.ToEnd()))
    wrong = [box.rect.centre for box in drawn(user, Box, "memory") if box.fill == "error_soft"]
    rects = lines(user.layer("memory"))
    damaged = {x for x in rects if any(map(rects[x].holds, wrong))}
    assert damaged == {*session.activity.moment.event.nodes}


def test_a_board_without_monsters_has_only_the_root():
    user = User(session_with("1 1\n0\n1 1\n", Maximise(Panel.MEMORY)))
    assert table(user.layer("memory")) == {0: ["root", *"000000"]}


def test_a_picture_of_the_panel_alone_has_the_steps_writes(tmp_path):
    picture = tmp_path / "memory.svg"
    options = "--example knuth --panel memory --grain link --at 5 --lang en -o"
    assert main(["render", *options.split(), str(picture)]) == 0
    assert picture.read_text("utf-8").count("→") == 3
