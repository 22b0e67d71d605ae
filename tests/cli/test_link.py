import pytest

from explorer.lessons.link import read_link
from explorer.lessons.slides import AfterSteps
from explorer.puzzles import read_text
from explorer.session.library import LESSON_READER
from explorer.session.sharing import linked_lesson
from tests.lessons.saved import CASES

BASE = "--base https://example.org/dlx/"
SAVED = CASES / "saved"
TWO_BOARDS = "1 1\n1\n1 1\n2 2\n1 0\n0 1\n1 1\n"


def test_a_link_holds_the_chosen_case_search_and_step(run):
    status, out, _ = run(f"link {BASE} --case 2 --strategy plain --at 3 --theme dark", TWO_BOARDS)
    link = read_link(out)
    [slide] = linked_lesson(link)[0].slides
    assert (status, out.count("\n"), link.theme, link.language) == (0, 1, "dark", None)
    assert slide.setup[:2] == ([*read_text(TWO_BOARDS, "monsters")][1], "plain")
    assert (slide.at, slide.grain) == (AfterSteps(3), "cover")


def test_a_link_holds_a_whole_lesson_file(run, monkeypatch):
    monkeypatch.chdir(SAVED)
    lesson, index = linked_lesson(read_link(run(f"link lesson-format-1.toml --slide 2 {BASE}")[1]))
    assert (lesson.slides, index) == (LESSON_READER.read(SAVED / "lesson-format-1.toml").slides, 1)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("link --example heart", "--base https://"),
        ("link --example heart --base ./site", "not the address of a site"),
        (f"link homework-format-1.toml {BASE}", "a homework has no link"),
        (f"link --lesson pruning --at 3 {BASE}", "not both"),
        (f"link --lesson pruning --slide 99 {BASE}", "no slide 99"),
    ],
)
def test_what_cannot_be_linked_says_why(run, monkeypatch, line, words):
    monkeypatch.chdir(SAVED)
    status, out, error = run(line)
    assert (status, out) == (2, "") and words in error
