"""The page with a keyboard, an input method and a screen reader."""

import pytest

from explorer.session.explore.commands.playing import Step
from tests import sessions
from tests.web.visitors import arrive, button, caption, expect, expect_step

pytestmark = pytest.mark.slow

RECORD_WHAT_IS_READ = """(status) => {
  window.heard = { off: 0, polite: 0 };
  new MutationObserver(() => heard[status.ariaLive]++).observe(status, { childList: true });
}"""


@pytest.fixture
def heart(page, site_url):
    return arrive(page, site_url + "#example=heart&order=top-down")


def compose(page, *stages):
    """Type as Pinyin does: the last stage is committed."""
    tools = page.context.new_cdp_session(page)
    for text in stages[:-1]:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        tools.send("Input.imeSetComposition", {"text": text, **ends})
        page.wait_for_timeout(200)  # An outline comes meanwhile, and must not disturb it.
    tools.send("Input.insertText", {"text": stages[-1]})


def test_the_status_is_the_caption_of_each_step_and_is_quiet_while_playing(heart):
    session = sessions.session_on("heart")
    for _ in range(3):
        heart.keyboard.press("ArrowRight")
        expect(caption(heart)).to_contain_text(sessions.caption(sessions.do(session, Step(1))))
    caption(heart).evaluate(RECORD_WHAT_IS_READ)
    for key in "ArrowUp", "ArrowUp", "Space":
        heart.keyboard.press(key)
    heart.wait_for_function("heard.off > 5")
    assert heart.evaluate("heard.polite") == 0
    heart.keyboard.press("Space")
    heart.wait_for_function("heard.polite > 0")


def test_tab_reaches_every_control_and_enter_presses_it_once(heart):
    reached = []
    for _ in range(heart.locator(".control").count()):
        heart.keyboard.press("Tab")
        reached.append(heart.evaluate("document.activeElement.ariaLabel"))
    assert all(reached) and len(reached) > 30
    assert (reached[0], reached[-1]) == ("Monsters", "Faster")

    button(heart, "Step forward").focus()
    for step, key in enumerate(["Enter", "Space", "Enter"], 1):
        heart.keyboard.press(key)
        expect_step(heart, step)
    expect(button(heart, "Step forward")).to_be_focused()

    button(heart, "To the start").press("Enter")  # The button goes, and the keys must not.
    expect_step(heart, 0)
    heart.keyboard.press("ArrowRight")
    expect_step(heart, 1)


def test_a_click_leaves_the_focus_on_the_canvas_and_a_menu_gives_it_back(heart):
    button(heart, "Step forward").click()
    expect_step(heart, 1)
    expect(heart.get_by_role("application")).to_be_focused()

    button(heart, "Lessons").press("Enter")
    expect(heart.get_by_role("dialog")).to_be_focused()
    expect(button(heart, "Play or pause")).to_have_count(0)
    heart.keyboard.press("ArrowDown")
    expect(heart.get_by_role("button").first).to_be_focused()
    heart.keyboard.press("Escape")
    expect(button(heart, "Lessons")).to_be_focused()


def test_a_prompt_is_a_real_field_and_loses_no_early_key(heart):
    heart.keyboard.type("g12")
    field = heart.get_by_role("textbox", name="Go to step")
    expect(field).to_be_focused()
    expect(field).to_have_value("12")
    for key in "Home", "3", "End", "Backspace", "Enter":
        heart.keyboard.press(key)
    expect_step(heart, 31)

    heart.keyboard.down("g")
    expect(field).to_be_focused()
    heart.keyboard.down("g")
    heart.keyboard.up("g")
    expect(field).to_have_value("")


def test_an_input_method_writes_a_slide_whose_text_stays_text(heart):
    button(heart, "Lessons").click()
    button(heart, "New lesson…").click()
    button(heart, "OK").click()
    title, text = (
        heart.get_by_role("textbox", name=n, exact=True) for n in ("Slide title", "Text")
    )
    title.click()
    title.fill("<img src=x> ")
    compose(heart, "h", "huo", "huo qiu", "火球")
    expect(heart.get_by_role("button", name="<img src=x> 火球")).to_be_visible()
    expect(heart.locator("#stage img")).to_have_count(0)

    heart.keyboard.press("Enter")
    expect(text).to_be_focused()
    heart.keyboard.press("Control+a")
    heart.keyboard.type("space does not play\nhere")
    heart.keyboard.press("Control+z")
    expect(text).to_have_value("space does not play\n")
    heart.keyboard.press("Escape")
    expect(heart.get_by_role("application")).to_be_focused()
    heart.keyboard.press("ArrowRight")
    expect_step(heart, 1)
