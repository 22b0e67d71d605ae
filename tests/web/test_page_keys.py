"""Keys in a real browser: their names on several layouts, and who gets them."""

import pytest

from explorer.controls.keys import KEYS
from tests.web.visitors import arrive, button, expect, expect_step

pytestmark = pytest.mark.slow

# Each line is a layout, the modifiers, the key's place, what it types, its name and its digit.
PRESSES = """
us      -           KeyP         p           p
us      shift       KeyP         P           shift+p
caps    -           KeyP         P           p
us      shift       Slash        ?           ?
us      shift       Digit2       @           shift+2
us      -           Digit7       7           7            7
us      -           Numpad7      7           7            7
us      -           NumpadAdd    +           +
us      -           NumpadEnter  Enter       return
us      shift       ArrowLeft    ArrowLeft   shift+left
us      -           PageDown     PageDown    pagedown
us      ctrl,shift  KeyZ         Z           ctrl+shift+z
mac     meta        KeyZ         z           ctrl+z
mac     alt         Digit3       £           alt+3
de      ctrl        KeyY         z           ctrl+z
de      shift       Minus        ?           ?
de      ctrl,alt    Digit8       [           [
de      ctrl,alt    KeyQ         @           altgr+@
fr      -           KeyQ         a           a
fr      -           Digit2       é           2            2
fr      shift       Digit2       2           shift+2      2
fr      shift       Comma        .           .
fr      ctrl,shift  Digit1       1           ctrl+1
ru      -           KeyP         з           p
ru      ctrl        KeyZ         я           ctrl+z
ru      -           BracketRight ъ           ]
ru      shift       Digit7       ?           ?
"""

NAME = """async ([known, events]) => {
  const { keyPress } = await import("./page/key_names.js");
  return events.map((event) => keyPress(new KeyboardEvent("keydown", event), new Set(known)));
}"""


def test_keys_are_named_as_on_the_desktop(page, site_url):
    lines = [[*line.split(), ""][:6] for line in PRESSES.strip().split("\n")]
    events = [
        {"code": code, "key": typed} | {f"{name}Key": True for name in held.split(",")}
        for _, held, code, typed, _, _ in lines
    ]
    page.goto(site_url + "page.css")
    named = page.evaluate(NAME, [[*KEYS], events])
    assert [[press["key"], press["digit"]] for press in named] == [line[4:] for line in lines]


def test_the_browser_keeps_its_own_shortcuts(page, site_url):
    arrive(page, site_url + "#example=heart")
    page.evaluate("""addEventListener("keydown", (event) => {
      window.taken = event.defaultPrevented;
      event.preventDefault();
    })""")

    def is_taken(key):
        page.keyboard.press(key)
        return page.evaluate("taken")

    own = "Control+2 Alt+2 Control+l Control+q Control+r Control+f Control+t Control+= Control+- "
    own += "Control+0 Control+p Alt+ArrowLeft F5 F11 F12 Tab / Control+Shift+I"
    assert [key for key in own.split() if is_taken(key)] == []
    assert all(map(is_taken, ["Control+z", "ArrowRight", "PageDown"]))
    expect_step(page, 2)
    expect(button(page, "Monsters")).to_be_visible()
