"""Pictures and animations of a bound, and of the building of the links."""

import pytest
from PIL import Image

from explorer.cli import main

SLIDE = 'format = 1\n[[slide]]\nexample = "six-by-six"\n'


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ('mode = "bound"\nuntil = "bound 2"', "so it is witness 2."),
        ('mode = "wiring"', "Node 2, the header of monster B"),
    ],
)
def test_a_slide_is_drawn_at_the_step_asked_for_and_animated(tmp_path, keys, said):
    lesson, svg, gif = (tmp_path / name for name in ("slide.toml", "a.svg", "a.gif"))
    lesson.write_text(SLIDE + keys)
    render = ["render", str(lesson), "--at", "3", "--size", "1280x640", "-o"]
    assert main([*render, str(svg)]) == main([*render, str(gif), "--to", "4"]) == 0
    assert said in svg.read_text("utf-8")
    with Image.open(gif) as animation:
        assert animation.n_frames > 1
