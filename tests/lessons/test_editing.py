import tomllib
from dataclasses import replace
from random import Random

import pytest

from explorer.errors import InputError
from explorer.lessons.editing.draft import Draft
from explorer.lessons.editing.stored import draft_of
from explorer.lessons.editing.version import Version
from explorer.lessons.slides import PROSE_KEYS, AfterSteps
from explorer.lessons.writer import lesson_text, slide_text
from explorer.session import commands
from explorer.session.activities import ACTIVITIES
from explorer.session.library import LESSON_READER, SHIPPED_LESSONS
from tests.sessions import do, session_with

TOP = '# 第三周的课程，讲舞蹈链和精确覆盖问题\nformat = 1\ntitle = "Week 3"  # mine\n'
ONE = """
# about one
[[slide]]
example = "knuth"   # classic
title   = 'One' # short
text = '''
[[slide]]
# no comment'''
# closes one
"""
TWO = """
# about two

[[ slide ]]
text = { en = "Two" }  # inline
"question".zh = "为什么要先选择最短的一列？"
example = "knuth"
panels = [
  "links", # first
]
"""
THREE = '\n[[slide]]\nexample = "knuth"\n\n[slide.text]  # table\nen = "Three"\n'
LESSON = TOP + ONE + TWO + THREE
BOARD = "4 4\n1 0 1 1\n0 1 0 1\n1 0 1 0\n1 1 0 1\n2 2\n"


def version_of(text):
    return Version(Draft.of(text), LESSON_READER.parse(text, "week.toml"))


def test_comments_move_and_duplicate_with_their_slide():
    version = version_of(LESSON)
    assert version.swapped(0).draft.text() == TOP + TWO + ONE + THREE
    assert version.duplicated(1).draft.text() == TOP + ONE + TWO + TWO + THREE
    assert version.without(0).draft.text() == TOP + TWO + THREE


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_edit_changes_only_its_own_bytes(codec, newline):
    def saved(text):
        return text.rstrip().replace("\n", newline).encode(codec)

    draft, encoding = draft_of(saved(LESSON))
    draft = draft.with_prose(0, "title", "en", "Uno").with_prose(0, "title", "zh", "一")
    expected = LESSON.replace(
        "title   = 'One' # short", 'title.en   = "Uno" # short\ntitle.zh = "一"'
    )
    assert encoding.encode(draft.text()) == saved(expected)


@pytest.mark.parametrize("seed", range(12))
def test_any_text_round_trips(seed):
    random, text = Random(seed), LESSON.replace("\n", "\r\n" if seed % 2 else "\n")
    pieces = [*"\"'\\\n\r\t\0\x1b\x7f\x85\u2028 a中😀=", "'''", '"""', "\r\n", "[[slide]]", "#"]
    version, expected = version_of(text), {}
    for _ in range(60):
        place = random.randrange(3), random.choice(PROSE_KEYS), random.choice(["en", "zh"])
        expected[place] = "".join(random.choices(pieces, k=random.randrange(8)))
        version = version.with_prose(*place, expected[place])
    text = version.draft.text()
    assert version_of(text) == version
    for (index, key, language), words in expected.items():
        value = tomllib.loads(text)["slide"][index][key]
        assert (value[language] if isinstance(value, dict) else value) == words
    assert all(comment in text for comment in ("# short", "# inline", "# table", "# closes one"))


def test_every_shipped_lesson_is_cut_without_loss():
    for lesson in SHIPPED_LESSONS.all():
        draft = Draft.of(text := SHIPPED_LESSONS.text(lesson.name))
        assert (draft.text(), len(draft.slides)) == (text, len(lesson.slides))
        assert LESSON_READER.parse(text, lesson.name).slides == lesson.slides


def test_slides_in_one_inline_array_can_be_edited():
    version = version_of('format = 1\nslide = [ # all\n{example = "knuth", text.zh = "一"}]\n')
    text = version.with_prose(0, "text", "en", "One").draft.text()
    assert version_of(text).lesson.slides[0].text == ("One", "一")
    assert "# all" in text


def test_update_keeps_the_example_until_the_problem_changes():
    version = version_of(LESSON)
    slide = replace(version.lesson.slides[0], at=AfterSteps(3))
    updated = version.updated(0, slide, LESSON_READER)
    assert updated.draft.text() == LESSON.replace("# closes", 'at = "step 3"\n# closes')
    slide = replace(slide, setup=session_with(BOARD).document.setup)
    text = version.updated(0, slide, LESSON_READER).draft.text()
    assert version_of(text).lesson.slides[0] == slide
    assert "# classic" in text


def test_update_passes_on_any_key_that_the_writer_has(monkeypatch):
    def with_more(slide):
        return slide_text(slide) + f"lit = [{slide.at.number}]\nsame = 1\n"

    class Lenient:
        def parse(self, *_):
            return replace(version.lesson, slides=(slide,))

    monkeypatch.setattr("explorer.lessons.editing.version.slide_text", with_more)
    version = version_of(LESSON)
    version = version._replace(draft=version.draft.with_key(0, "same", 1))
    slide = replace(version.lesson.slides[0], at=AfterSteps(3))
    values = version.updated(0, slide, Lenient()).draft.values(0)
    assert (values["lit"], values["same"]) == ([3], 1)


def timed(at, until, mode="watch"):
    return (
        f'format = 1\n[[slide]]\nat = "{at}"\nuntil = "{until}"\nmode = "{mode}"\n'
        f"problem = '''\n{BOARD}'''\n"
    )


@pytest.mark.parametrize("mode", ACTIVITIES)
@pytest.mark.parametrize(
    ("at", "until"), [("step 3", "step 2"), ("end", "step 1"), ("try 2", "start")]
)
def test_an_end_before_the_start_is_an_error_in_every_mode(mode, at, until):
    with pytest.raises(InputError, match=f'a.toml:4: until = "{until}" comes before at = "{at}"'):
        LESSON_READER.parse(timed(at, until, mode), "a.toml")


def test_moments_of_two_kinds_are_ordered_as_the_window_meets_them():
    cues = ["step 2", "step 40", "try 1", "try 2", "node 2", "solution 1", "untry 1", "end"]
    session, places = session_with(BOARD), {}
    for cue in cues:
        session.show(LESSON_READER.parse(timed(cue, "end"), "a").slides[0])
        places[cue] = do(session).activity.position
    for at in cues:
        for until in cues:
            if places[until] < places[at]:
                with pytest.raises(InputError, match="comes before"):
                    LESSON_READER.parse(timed(at, until), "a")
            else:
                LESSON_READER.parse(timed(at, until), "a")


@pytest.mark.parametrize("mode", ACTIVITIES)
def test_every_scene_that_the_window_saves_opens(mode):
    session = session_with(BOARD, commands.Step(30), commands.Begin(ACTIVITIES[mode]))
    for _ in range(8):
        text = lesson_text([session.scene()])
        assert LESSON_READER.parse(text, "a").slides[0].until == session.scene().until
        do(session, commands.Step(1))
