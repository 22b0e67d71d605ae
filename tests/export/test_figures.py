"""One panel as a bare figure, and what any picture says of the parts that it leaves out."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from explorer.cli import main
from explorer.export.exporting import export_from_window
from explorer.lessons.panels import PANELS, Panel
from explorer.session.explore.commands.files import Export
from explorer.views.screen import Canvas
from explorer.window.painter import GRAPHICS
from tests.pdfs import squeezed, texts
from tests.sessions import session_on
from tests.tiers import sweep

PAINTED = Path(__file__).parents[1] / "cases" / "monsters-painted.in"


@pytest.fixture
def render(tmp_path, capsys):
    """Gives the file and standard error."""

    def run(name, *options):
        assert main(["render", "-o", str(tmp_path / name), *map(str, options)]) == 0
        return tmp_path / name, capsys.readouterr().err

    return run


@pytest.fixture
def matrix(tmp_path):
    def write(rows):
        path = tmp_path / "matrix.txt"
        path.write_text("".join(["1 0 1\n", "0 1 0\n", "1 1 0\n"][n % 3] for n in range(rows)))
        return path, "--puzzle", "matrix"

    return write


def words(svg):
    return [e.text or "" for e in ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")]


def margins(picture):
    rgb = picture.convert("RGB")
    box = ImageChops.difference(rgb, Image.new("RGB", rgb.size, "white")).getbbox()
    return box[0], box[1], rgb.width - box[2], rgb.height - box[3]


@pytest.mark.parametrize("size", [[], ["--size", "640x480"]])
@pytest.mark.parametrize(("panel", "rows"), [("links", 16), ("board", 24)])
def test_every_row_is_shown(render, matrix, panel, rows, size):
    svg, said = render("a.svg", *matrix(rows), "--panel", panel, "--at", 3, *size)
    assert {str(row) for row in range(1, rows + 1)} <= {*words(svg)}
    assert said == ""


@pytest.mark.parametrize("panel", sweep(PANELS, Panel.LINKS, Panel.TREE))
def test_a_figure_is_bare_and_the_same_in_each_format(render, panel):
    options = "--example", "knuth", "--at", 12, "--panel", panel
    (png, said), (svg, _), (pdf, _) = (
        render(f"a.{kind}", *options) for kind in ("png", "svg", "pdf")
    )
    assert (said, max(margins(Image.open(png))) < 30) == ("", True)
    assert not re.search("Board|Links|Search tree|Code|Memory|Click|done", " ".join(words(svg)))
    assert [*map(squeezed, texts(pdf))] == [squeezed("".join(words(svg)))]


@pytest.mark.parametrize("size", [(900, 300), (64, 64), (333, 2001)])
def test_a_figure_fills_exactly_the_size_asked_for(render, size):
    png, _ = render(
        "a.png", "--example", "knuth", "--panel", "links", "--size", "{}x{}".format(*size)
    )
    picture = Image.open(png)
    assert picture.size == size
    assert 0 < min(margins(picture)) < 20


@pytest.mark.slow
def test_the_code_the_memory_and_the_tree_are_whole(render, capsys):
    main(["code", "python", "--cover", "exact"])
    functions = re.findall(r"def (\w+)\(", capsys.readouterr().out)
    code, _ = render("a.svg", "--example", "knuth", "--panel", "code", "--code", "python")
    shown = re.findall(r"def (\w+)\(", " ".join(words(code)))
    assert {"search", "cover", "uncover", "choose", "build"} <= {*shown} <= {*functions}
    memory, said = render("a.svg", PAINTED, "--panel", "memory")
    ones = sum(map(len, fireballs()))
    assert (said, {*map(str, range(1 + 58 + ones))} - {*words(memory)}) == ("", set())
    tree, said = render("a.svg", "--example", "camp", "--panel", "tree", "--at", "end")
    assert (said, sum(word.startswith("shot ") for word in words(tree))) == ("", 21 - 1)


def fireballs():
    """The monsters under each 2 × 3 fireball of the painted board."""
    board = [line.split() for line in PAINTED.read_text().splitlines()[1:16]]
    for top in range(14):
        for left in range(13):
            yield [c for line in board[top : top + 2] for c in line[left : left + 3] if c == "1"]


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ([PAINTED, "--panel", "links"], r"Showing \d+ of 146 shots, \d+ of 58 monsters"),
        ([PAINTED, "--panel", "tree", "--at", "end"], "Not every node is drawn"),
        pytest.param(
            ["--example", "6x10", "--panel", "memory"],
            r"Showing \d+ of 12,409 nodes",
            marks=pytest.mark.slow,
        ),
        (["--panel", "code", "--size", "300x200"], "Showing only part of the code"),
    ],
)
def test_what_is_left_out_is_said_in_the_picture_and_by_the_command(render, options, note):
    svg, said = render("a.svg", *options)
    assert re.search(note, " ".join(words(svg)))
    assert re.search(note, said)


def test_a_whole_view_says_it_in_the_picture_alone(render):
    svg, said = render("a.svg", "--size", "1280x640")
    assert "Showing only part of the code" in words(svg) and said == ""


def test_a_large_matrix_says_once_which_rows_it_shows(render, matrix):
    svg, said = render("a.svg", *matrix(300), "--panel", "board")
    [last] = re.findall(r"Showing rows 1–(\d+) of 300", " ".join(words(svg)))
    assert f"rows 1–{last} of 300" in said
    assert (last in words(svg), str(int(last) + 1) in words(svg)) == (True, False)


@pytest.mark.parametrize(
    ("mode", "shown"), [("compare", "Plain"), ("proof", "will do"), ("solutions", "No. 2: 5 shots")]
)
def test_an_activitys_own_panel_is_a_figure_too(render, tmp_path, mode, shown):
    scene = tmp_path / "scene.toml"
    scene.write_text(f'format = 1\n[[slide]]\nexample = "six-by-six"\nmode = "{mode}"\n')
    svg, _ = render("a.svg", scene, "--panel", mode)
    assert shown in " ".join(words(svg))
    assert not re.search(r"1 / 1|Point|Move", " ".join(words(svg)))


def test_an_animation_is_whole_or_says_once_that_it_is_not(render, matrix):
    gif, said = render("a.gif", *matrix(16), "--panel", "links", "--to", 2)
    with Image.open(gif) as animation:
        assert (said, animation.height > 16 * 40, animation.n_frames) == ("", True, 11)
    _, said = render("b.gif", PAINTED, "--panel", "links", "--to", 3, "--size", "400x300")
    assert (said.count("of 146 shots"), said.count("\n")) == (1, 1)


def test_the_window_tells_what_is_left_out(tmp_path):
    session = session_on("heart")
    for _ in export_from_window(
        session,
        Export("png", tmp_path / "a.png", Panel.LINKS),
        GRAPHICS,
        Canvas((9, 9), GRAPHICS.measurer),
    ):
        pass
    assert re.match(r"Saved a.png, but .* of \d+ shots", session.notices.notice.say("en"))
