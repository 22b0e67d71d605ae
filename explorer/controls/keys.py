"""The one table of keys. It also feeds the tooltips, the menus and the help sheet."""

import re
import sys
from functools import lru_cache

from explorer.command import Command
from explorer.dlx.events import GRAINS
from explorer.lessons.panels import PANELS
from explorer.puzzles import PUZZLES
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.activities.browse import Browse
from explorer.session.activities.build import Build
from explorer.session.activities.compare import Compare
from explorer.session.activities.hand import ByHand
from explorer.session.activities.predict import Predict
from explorer.session.activities.prove import Prove
from explorer.session.activities.watch import Watch
from explorer.session.commands import WAYS
from explorer.session.overview import ShowSlides
from explorer.session.presenter import ToggleEditing, WipeInk
from explorer.words import Phrase, catalogue, has, phrase

# Group, then line of the help sheet, then key.
KEY_GROUPS: dict[str, dict[str, dict[str, Command]]] = {
    "time": {
        "play": {"space": commands.Play()},
        "step": {"right": commands.Step(1), "left": commands.Step(-1)},
        "click": {"pagedown": commands.Click(1), "pageup": commands.Click(-1)},
        "ends": {"home": commands.ToStart(), "end": commands.ToEnd()},
        "cut": {
            "p": commands.ToLandmark(Count.CUT, 1),
            "shift+p": commands.ToLandmark(Count.CUT, -1),
        },
        "solution": {
            "s": commands.ToLandmark(Count.SOLUTION, 1),
            "shift+s": commands.ToLandmark(Count.SOLUTION, -1),
        },
        "go": {"g": commands.AskStep(), "shift+g": commands.AskNode()},
        "grain": {str(n): commands.SetGrain(grain) for n, grain in enumerate(GRAINS, 1)},
        "speed": {"up": commands.ChangeSpeed(1), "down": commands.ChangeSpeed(-1)},
    },
    "problem": {
        "puzzle": {f"ctrl+{n}": commands.ChoosePuzzle(name) for n, name in enumerate(PUZZLES, 1)},
        "keyboard": {"e": commands.EditByKeys()},
        "examples": {"x": commands.OpenMenu("examples")},
        "random": {"r": commands.Randomise(), "shift+r": commands.Clear()},
        "undo": {"ctrl+z": commands.Undo(), "ctrl+y": commands.Redo()},
        "cover": {"m": commands.SetCover()},
        "strategy": {"t": commands.SetStrategy(), "o": commands.SetOrder()},
        "optimum": {"a": commands.ToggleOptimum(), "shift+a": commands.Begin(Prove)},
    },
    "files": {
        "open": {"ctrl+o": commands.AskOpen(), "ctrl+s": commands.AskSave()},
        "add_slide": {"ctrl+l": commands.AskAddSlide()},
        "clipboard": {"ctrl+c": commands.Copy(), "ctrl+v": commands.Paste()},
        "export": {"ctrl+e": commands.OpenMenu("file")},
        "quit": {"ctrl+q": commands.Quit()},
    },
    "looking": {
        "zoom": {"+": commands.Zoom(1), "-": commands.Zoom(-1)},
        "camera": {"f": commands.Follow(), "v": commands.ToggleOverview()},
        "fold": {"n": commands.ToggleFolding()},
        "pan": {f"ctrl+{way}": commands.Pan(way) for way in WAYS},
        "walk": {f"shift+{way}": commands.Walk(way) for way in WAYS},
        "maximise": {f"shift+{n}": commands.Maximise(name) for n, name in enumerate(PANELS, 1)},
        "panel": {f"alt+{n}": commands.TogglePanel(name) for n, name in enumerate(PANELS, 1)},
        "text_size": {"ctrl++": commands.ChangeTextSize(1), "ctrl+-": commands.ChangeTextSize(-1)},
        "theme": {"d": commands.ToggleTheme(), "z": commands.ToggleLanguage()},
        "focus": {"tab": commands.MoveFocus(1), "return": commands.PressFocused()},
        "escape": {"escape": commands.Escape()},
    },
    "teaching": {
        "lessons": {"l": commands.OpenMenu("lessons")},
        "slide": {"]": commands.TurnSlide(1), "[": commands.TurnSlide(-1)},
        "slides": {"shift+l": ShowSlides()},
        "return": {"backspace": commands.TurnSlide(0)},
        "present": {"f5": commands.Present(), ".": commands.Blank()},
        "watch": {"w": commands.Begin(Watch), "b": commands.Begin(Build)},
        "hand": {"y": commands.Begin(ByHand), "h": commands.Hint()},
        "predict": {"q": commands.Begin(Predict), "c": commands.Begin(Compare)},
        "browse": {"u": commands.Begin(Browse), "k": commands.OpenMenu("mistakes")},
        "help": {"?": commands.ShowHelp()},
    },
    "presenting": {
        "editing": {"f2": ToggleEditing()},
        "wipe": {"delete": WipeInk()},
    },
}

KEYS: dict[str, Command] = {
    key: command
    for group in KEY_GROUPS.values()
    for line in group.values()
    for key, command in line.items()
}
_ALIASES = {"ctrl+shift+z": "ctrl+y", "f1": "?", "shift+f5": "f5", "=": "+", "ctrl+=": "ctrl++"}
KEYS |= {alias: KEYS[key] for alias, key in _ALIASES.items()}
KEYS["shift+tab"] = commands.MoveFocus(-1)

_KEY_OF = {command: key for key, command in reversed(KEYS.items())}  # the first that it has
_KEY_NAMES = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pagedown": "PgDn",
    "pageup": "PgUp",
    "return": "Enter",
    "escape": "Esc",
    "-": "−",
}
_ON_A_MAC = {"ctrl": "Cmd", "alt": "Option"}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def _modifier_name(modifier: str) -> str:
    return _ON_A_MAC[modifier] if on_a_mac() and modifier in _ON_A_MAC else modifier.title()


def key_name(key: str) -> str:
    """As it is printed on a keyboard: "ctrl+z" is "Ctrl+Z", and on a Mac "Cmd+Z"."""
    *modifiers, name = key[:-1].split("+")
    name += key[-1]
    return "+".join([*map(_modifier_name, modifiers), _KEY_NAMES.get(name, name.title())])


def key_for(command: Command) -> str | None:
    return key_name(_KEY_OF[command]) if command in _KEY_OF else None


def label(command: Command) -> Phrase:
    key, names_ctrl = _entry(command)
    return phrase(key, ctrl=_modifier_name("ctrl")) if names_ctrl else phrase(key)


@lru_cache(maxsize=512)
def _entry(command: Command) -> tuple[str, bool]:
    """The most particular entry of commands.toml: `step_1` for Step(1), or else `step`."""
    words = [re.sub("(?<=.)(?=[A-Z])", "_", type(command).__name__).lower()]
    words += (str(getattr(argument, "mode", argument)) for argument in vars(command).values())
    keys = ("commands." + "_".join(words[:n]) for n in range(len(words), 0, -1))
    key = next((key for key in keys if has(key)), "commands.unnamed")
    return key, "{ctrl}" in catalogue("en", "commands")[key.removeprefix("commands.")]
