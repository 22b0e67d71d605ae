import json
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from explorer.cli import main
from explorer.export.exporting import export
from explorer.session.explore.commands.files import Export
from explorer.session.explore.commands.playing import GoTo, SetGrain
from explorer.window.painter import GRAPHICS
from tests.sessions import session_on

SVG = "{http://www.w3.org/2000/svg}"


def render(path, *arguments):
    assert main(["render", "-o", str(path), *map(str, arguments)]) == 0
    return path


def test_a_png_has_the_size_and_the_step_asked_for(tmp_path):
    first, last = (
        Image.open(render(tmp_path / f"{at}.png", "--size", "1100x720", "--at", at)).convert("RGB")
        for at in (0, "end")
    )
    assert first.size == (1100, 720)
    assert ImageChops.difference(first, last).getbbox()


def test_an_svg_is_vectors_and_a_users_names_stay_text(tmp_path):
    matrix = tmp_path / "odd.dlx"
    matrix.write_text("<b>&x y\n<b>&x\ny\n")
    root = ElementTree.parse(render(tmp_path / "out.svg", matrix, "--panel", "links")).getroot()
    assert "<b>&x" in [text.text for text in root.iter(f"{SVG}text")]
    assert {e.tag.removeprefix(SVG) for e in root.iter()} <= {
        "svg",
        "g",
        "rect",
        "path",
        "circle",
        "text",
        "clipPath",
    }


def test_a_gif_ends_on_its_last_step(tmp_path):
    options = "--example", "knuth", "--size", "1024x700"
    gif = Image.open(render(tmp_path / "a.gif", *options, "--at", 2, "--to", 4))
    still = Image.open(render(tmp_path / "a.png", *options, "--at", 4)).convert("RGB")
    assert gif.n_frames == 11
    gif.seek(10)
    far_off = (
        ImageChops.difference(gif.convert("RGB"), still)
        .convert("L")
        .point(lambda v: 255 * (v > 60))
    )
    assert far_off.getbbox() is None


def test_a_cancelled_export_leaves_nothing_and_moves_nothing(tmp_path):
    session = session_on("camp", GoTo(5))
    job = export(
        session.twin(moving=True),
        Export("gif", tmp_path / "a.gif", None, 5, 99),
        GRAPHICS,
        (1024, 700),
    )
    for _ in range(12):
        next(job)
    job.close()
    assert ([*tmp_path.iterdir()], session.activity.position) == ([], 5)


def test_an_exported_trace_is_the_commands_trace(tmp_path, capsys):
    session, path = session_on("knuth", SetGrain("cover")), tmp_path / "trace.jsonl"
    for _ in export(session, Export("json", path, None, 1, 10**6), GRAPHICS, None):
        pass
    main(["trace", "--example", "knuth", "--json"])
    assert path.read_text() == capsys.readouterr().out
    assert json.loads(path.read_text().splitlines()[-1])["solutions"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--at", "99999"], "no step 99,999"),
        (["--lesson", "none"], "no lesson"),
        (["--lesson", "one-list", "--slide", "99"], "no slide 99"),
    ],
)
def test_render_names_what_is_wrong(tmp_path, capsys, arguments, cause):
    assert main(["render", "-o", str(tmp_path / "a.png"), *arguments]) == 2
    assert cause in capsys.readouterr().err
    assert [*tmp_path.iterdir()] == []
