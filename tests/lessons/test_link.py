"""A link reads back as it was written, even after chat and mail, or else says what is wrong."""

import html
import zlib
from base64 import b32encode
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from explorer.errors import InputError
from explorer.lessons.link import Link, is_link, read_link, site_address
from explorer.lessons.packing import pack, unpack
from explorer.lessons.slides import Lesson, Prose
from explorer.puzzles.examples import example, examples
from explorer.replay.counts import When
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from explorer.session.sharing import link_to_lesson, linked_lesson
from explorer.storage.text import MOST_BYTES
from tests.lessons.saved import CASES, awkward_text
from tests.lessons.test_writer import random_slide

BASE = "https://example.org/dlx/"
TEXT = SHIPPED_LESSONS.text("dragon")[:400]


def broken(link, between, width=31):
    return between.join(link[at : at + width] for at in range(0, len(link), width))


MANGLINGS = {
    "as it is": lambda link: link,
    "only the fragment": lambda link: link[link.index("#") :],
    "a full stop": lambda link: f"{link}.",
    "in a sentence": lambda link: f"Look at {link}, and then say why.",
    "in brackets": lambda link: f"(see {link}).",
    "in angles": lambda link: f"<{link}>",
    "in quotes": lambda link: f'"{link}"',
    "in Chinese": lambda link: f"请看（{link}）。谢谢",
    "in Markdown": lambda link: f"[{link}]({link})",
    "in bold": lambda link: f"**{link}**",
    "in HTML": html.escape,
    "an encoded bracket": lambda link: f"{link}%29" if "lesson=" not in link else link,
    "an encoded fragment": lambda link: f"{BASE}#{quote(link.partition('#')[2])}",
    "all encoded": lambda link: quote(link, safe=":/"),
    "a mail filter": lambda link: f"https://filter.example/?url={quote(link, safe='')}&data=05",
    "a tracker": lambda link: link.replace("#", "?from=chat&x=1#") + "&utm_source=mail",
    "broken lines": lambda link: broken(link, "\r\n") + "\r\n\r\nSee you",
    "a quoted reply": lambda link: "> " + broken(link, " \n> > "),
    "unseen breaks": lambda link: broken(link, "\u200b", 10),
}


@pytest.mark.parametrize("mangling", MANGLINGS)
@pytest.mark.parametrize(
    "link",
    [
        Link(example="heart", strategy="best-first", order="top-down", grain="node", at="12"),
        Link(lesson="pruning", slide="3", language="zh", theme="dark", embed=True),
        Link(lesson="第一周 (new)."),
        Link(slide="2", scene=pack(TEXT)),
    ],
)
def test_a_link_reads_back_after_chat_and_mail(link, mangling):
    text = MANGLINGS[mangling](link.address(BASE))
    read = read_link(text)
    assert read._replace(scene=None) == link._replace(scene=None)
    assert not link.scene or unpack(read.scene) == TEXT
    assert is_link(text)


@pytest.mark.parametrize("between", [" ", "%20", "%0D%0A"])
def test_a_scene_opens_after_an_address_bar_has_joined_its_lines(between):
    assert unpack(read_link("#scene=" + broken(pack(TEXT), between).lower()).scene) == TEXT


@given(st.text(min_size=1))
def test_any_name_of_a_lesson_reads_back(name):
    assert read_link(Link(lesson=name).address(BASE)) == Link(lesson=name)


@pytest.mark.parametrize("seed", range(20))
def test_any_lesson_comes_back_whole(seed, monkeypatch):
    monkeypatch.setattr(LESSON_READER, "_check_cues", lambda *_: None)  # The cues are random.
    random, small = Random(seed), [e for e in examples() if e.name not in ("6x10", "scott", "3x20")]
    slides = tuple(random_slide(random, random.choice(small).load()) for _ in range(3))
    lesson = Lesson("week", Prose("Week 1", awkward_text(random)), slides)
    opened, index = linked_lesson(read_link(link_to_lesson(lesson, 2).address(BASE)))
    assert (opened.title, opened.slides, index) == (lesson.title, slides, 2)


def test_recorded_links_of_format_1_open():
    scene, lesson = (CASES / "saved" / "links-format-1.txt").read_text().split()
    [slide] = linked_lesson(read_link(scene))[0].slides
    assert slide.setup.puzzle == example("heart").load()
    assert (slide.setup.order, slide.grain, slide.at) == ("bottom-up", "cover", (12,))
    assert not isinstance(slide.at, When)
    opened, index = linked_lesson(read_link(lesson))
    saved = LESSON_READER.read(CASES / "saved" / "lesson-format-1.toml")
    assert (opened.title, opened.slides, index) == (saved.title, saved.slides, 1)


def cause(packed):
    with pytest.raises(InputError) as raised:
        unpack(packed)
    return str(raised.value)


def test_a_link_that_is_cut_anywhere_says_so():
    packed = pack(TEXT)
    assert all("cut short" in cause(packed[:end]) for end in range(len(packed)))
    length = len(packed.split(".")[2])
    assert f"{length - 7} of its scene's {length}" in cause(packed[:-7])


def test_a_changed_letter_never_opens_something_else():
    packed = pack(TEXT)
    for at in range(packed.index("P"), len(packed) - 1):  # The last letter has spare bits.
        other = "Q" if packed[at] != "Q" else "A"
        try:
            assert unpack(packed[:at] + other + packed[at + 1 :]) == TEXT
        except InputError as error:
            assert "damaged" in str(error)


def packed_by_hand(stream):
    letters = b32encode(stream).decode().rstrip("=")
    return f"1.{len(letters)}.{letters}"


@pytest.mark.parametrize(
    ("packed", "words"),
    [
        ("2.whatever", "has format 2"),
        ("hello", "damaged"),
        ("0.2.AA", "damaged"),
        ("1.4.<b>!", "damaged"),
        ("1.4.中文中文", "damaged"),
        (packed_by_hand(zlib.compress(b"format = 1")[:-4]), "damaged"),
        (packed_by_hand(zlib.compress(b"\xff")), "damaged"),
    ],
)
def test_a_bad_scene_is_refused_with_its_cause(packed, words):
    assert words in cause(packed)


def test_a_link_does_not_inflate_past_the_file_limit():
    assert "more than 32 MB" in cause(packed_by_hand(zlib.compress(b" " * (MOST_BYTES + 1), 1)))


def test_no_link_is_written_that_a_browser_would_refuse():
    with pytest.raises(InputError, match="too large for a link"):
        pack(Random(1).randbytes(700_000).hex())


@pytest.mark.parametrize(
    ("fragment", "words"),
    [
        ("example=haert", "'haert'"),
        ("example=heart&at=1,000", "`at`"),
        ("example=heart&at=-1", "`at`"),
        ("example=heart&grain=fine", "link, cover, node, solution"),
        ("example=heart&strategy=", "`strategy`"),
        ("lesson=../../settings", "no lesson"),
        ("lesson=pruning&slide=0", "no slide 0"),
        ("lesson=pruning&slide=99", "no slide 99"),
    ],
)
def test_a_bad_value_is_named(fragment, words):
    with pytest.raises(InputError, match=words):
        linked_lesson(read_link(f"#{fragment}"))


def test_what_a_release_does_not_know_is_ignored():
    assert read_link("#lang=fr&theme=sepia&zoom=2&embed=0") == read_link("#top") == Link()


def test_a_problem_or_a_lesson_that_mentions_a_link_is_not_one():
    board = "1 1\n1\n1 1\n"
    lesson = f'format = 1\n[[slide]]\ntext = "{BASE}#example=heart"'
    for text in (
        f"# {BASE}#example=heart\n{board}",
        f"#lesson=3\n{board}",
        f"{BASE}\n{board}",
        lesson,
    ):
        assert not is_link(text)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" example.org/dlx/ ", BASE),
        (f"{BASE}#example=heart", BASE),
        ("http://localhost:8000/my site/a.html?v=2", "http://localhost:8000/my%20site/a.html?v=2"),
        ("file:///E:/explorer.html", "file:///E:/explorer.html"),
    ],
)
def test_a_sites_address_is_tidied(typed, address):
    assert site_address(typed) == address


@pytest.mark.parametrize("typed", ["", "my site", "./site", "ftp://a.org", "mailto:a", "C:\\site"])
def test_what_is_no_sites_address_is_refused(typed):
    with pytest.raises(InputError, match="not the address of a site"):
        site_address(typed)
