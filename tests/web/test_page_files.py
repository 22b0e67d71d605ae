"""Texts and files on their way in and out of the page."""

import pytest

from explorer.puzzles.examples import example
from explorer.words import phrase
from tests.web.visitors import CLIPBOARD, arrive, button, caption, expect

pytestmark = pytest.mark.slow

DROP = """([name, text]) => {
  const dataTransfer = new DataTransfer();
  if (name) dataTransfer.items.add(new File([text], name));
  else dataTransfer.setData("text/plain", text);
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return canvas.dispatchEvent(drop);
}"""


def row_of(monsters):
    return f"1 {monsters}\n{'1 ' * monsters}\n1 1\n"


@pytest.fixture
def heart(new_page, site_url):
    return arrive(new_page(permissions=CLIPBOARD), site_url + "#example=heart")


def test_a_problem_comes_by_paste_by_drop_and_by_the_picker(heart, tmp_path):
    heart.evaluate("(text) => navigator.clipboard.writeText(text)", row_of(3))
    heart.keyboard.press("Control+v")
    expect(caption(heart)).to_contain_text("3 monsters")

    heart.evaluate("(text) => navigator.clipboard.writeText(text)", row_of(4))
    button(heart, "File").click()
    button(heart, phrase("commands.paste").say("en")).click()
    expect(caption(heart)).to_contain_text("4 monsters")

    for name, monsters in ("", 5), ("board.txt", 6):
        browser_would_open_it = heart.evaluate(DROP, [name, row_of(monsters)])
        assert not browser_would_open_it
        expect(caption(heart)).to_contain_text(f"{monsters} monsters")

    (file := tmp_path / "seven.txt").write_text(row_of(7), "utf-16")
    with heart.expect_file_chooser() as chooser:
        heart.keyboard.press("Control+o")
    chooser.value.set_files(file)
    expect(caption(heart)).to_contain_text("7 monsters")


def test_a_copy_works_where_the_browser_withholds_its_clipboard(heart):
    heart.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(); }")
    heart.keyboard.press("Control+c")
    expect(heart.locator("#notice")).to_have_text(phrase("files.copied").say("en"))
    assert heart.evaluate("navigator.clipboard.readText()") == example("heart").load().text()
