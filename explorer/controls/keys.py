"""This is the one table of keys. The tooltips, the menus and the help sheet all read it.

A command's label is the entry of translations/*/commands.toml that is named after its class.
"""

import re
import sys
from functools import lru_cache

from explorer.command import Command
from explorer.dlx.events import GRAINS
from explorer.lessons.panels import PANELS
from explorer.puzzles import PUZZLES
from explorer.replay.counts import Count
from explorer.session import commands
from explorer.session.explore.activities.browse import Browse
from explorer.session.explore.activities.build import Build
from explorer.session.explore.activities.compare import Compare
from explorer.session.explore.activities.hand import ByHand
from explorer.session.explore.activities.predict import Predict
from explorer.session.explore.activities.prove import Prove
from explorer.session.explore.activities.watch import Watch
from explorer.session.explore.commands import changing, files, looking, menus, playing, teaching
from explorer.session.explore.commands.looking import WAYS
from explorer.session.overview import ShowSlides
from explorer.session.present.commands import ToggleEditing, WipeInk
from explorer.words import Phrase, catalogue, has, phrase

# The table is nested like the help sheet: by group, then by line, then by key.
KEY_GROUPS: dict[str, dict[str, dict[str, Command]]] = {
    "time": {
        "play": {"space": playing.Play()},
        "step": {"right": playing.Step(1), "left": playing.Step(-1)},
        "click": {"pagedown": teaching.Click(1), "pageup": teaching.Click(-1)},
        "ends": {"home": playing.ToStart(), "end": playing.ToEnd()},
        "cut": {
            "p": playing.ToLandmark(Count.CUT, 1),
            "shift+p": playing.ToLandmark(Count.CUT, -1),
        },
        "solution": {
            "s": playing.ToLandmark(Count.SOLUTION, 1),
            "shift+s": playing.ToLandmark(Count.SOLUTION, -1),
        },
        "go": {"g": playing.AskStep(), "shift+g": playing.AskNode()},
        "grain": {str(n): playing.SetGrain(grain) for n, grain in enumerate(GRAINS, 1)},
        "speed": {"up": playing.ChangeSpeed(1), "down": playing.ChangeSpeed(-1)},
    },
    "problem": {
        "puzzle": {f"ctrl+{n}": changing.ChoosePuzzle(name) for n, name in enumerate(PUZZLES, 1)},
        "keyboard": {"e": commands.EditByKeys()},
        "examples": {"x": menus.OpenMenu("examples")},
        "random": {"r": changing.Randomise(), "shift+r": changing.Clear()},
        "undo": {"ctrl+z": changing.Undo(), "ctrl+y": changing.Redo()},
        "cover": {"m": changing.SetCover()},
        "strategy": {"t": changing.SetStrategy(), "o": changing.SetOrder()},
        "optimum": {"a": teaching.ToggleOptimum(), "shift+a": teaching.Begin(Prove)},
    },
    "files": {
        "open": {"ctrl+o": commands.AskOpen(), "ctrl+s": files.AskSave()},
        "add_slide": {"ctrl+l": files.AskAddSlide()},
        "clipboard": {"ctrl+c": files.Copy(), "ctrl+v": commands.Paste()},
        "export": {"ctrl+e": menus.OpenMenu("file")},
        "quit": {"ctrl+q": commands.Quit()},
    },
    "looking": {
        "zoom": {"+": looking.Zoom(1), "-": looking.Zoom(-1)},
        "camera": {"f": looking.Follow(), "v": looking.ToggleOverview()},
        "fold": {"n": looking.ToggleFolding()},
        "pan": {f"ctrl+{way}": looking.Pan(way) for way in WAYS},
        "walk": {f"shift+{way}": looking.Walk(way) for way in WAYS},
        "maximise": {f"shift+{n}": looking.Maximise(name) for n, name in enumerate(PANELS, 1)},
        "panel": {f"alt+{n}": looking.TogglePanel(name) for n, name in enumerate(PANELS, 1)},
        "text_size": {"ctrl++": commands.ChangeTextSize(1), "ctrl+-": commands.ChangeTextSize(-1)},
        "theme": {"d": commands.ToggleTheme(), "z": commands.ToggleLanguage()},
        "focus": {"tab": commands.MoveFocus(1), "return": commands.PressFocused()},
        "escape": {"escape": commands.Escape()},
    },
    "teaching": {
        "lessons": {"l": menus.OpenMenu("lessons")},
        "slide": {"]": teaching.TurnSlide(1), "[": teaching.TurnSlide(-1)},
        "slides": {"shift+l": ShowSlides()},
        "return": {"backspace": teaching.TurnSlide(0)},
        "present": {"f5": looking.Present(), ".": looking.Blank()},
        "watch": {"w": teaching.Begin(Watch), "b": teaching.Begin(Build)},
        "hand": {"y": teaching.Begin(ByHand), "h": teaching.Hint()},
        "predict": {"q": teaching.Begin(Predict), "c": teaching.Begin(Compare)},
        "browse": {"u": teaching.Begin(Browse), "k": menus.OpenMenu("mistakes")},
        "help": {"?": menus.ShowHelp()},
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

# A web page leaves these to the browser.
BROWSERS_KEYS = frozenset(
    {f"{modifier}+{digit}" for modifier in ("ctrl", "alt") for digit in range(1, 10)}
    | {"ctrl+l", "ctrl+q", "ctrl+e", "ctrl++", "ctrl+-", "ctrl+=", "f1", "f5", "shift+f5"}
)

_KEY_OF = {command: key for key, command in reversed(KEYS.items())}  # A command's first key wins.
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
    """Name a key as a keyboard does: "ctrl+z" is "Ctrl+Z", and on a Mac "Cmd+Z"."""
    *modifiers, name = key[:-1].split("+")
    name += key[-1]
    return "+".join([*map(_modifier_name, modifiers), _KEY_NAMES.get(name, name.title())])


def key_for(command: Command, lost: frozenset[str] = frozenset()) -> str | None:
    """Name a command's key, unless it is one of those that are lost to the program."""
    key = _KEY_OF.get(command)
    return key_name(key) if key and key not in lost else None


def label(command: Command) -> Phrase:
    key, names_ctrl = _entry(command)
    return phrase(key, ctrl=_modifier_name("ctrl")) if names_ctrl else phrase(key)


@lru_cache(maxsize=512)
def _entry(command: Command) -> tuple[str, bool]:
    """Find the closest entry of commands.toml: `step_1` for Step(1), or else `step`."""
    words = [re.sub("(?<=.)(?=[A-Z])", "_", type(command).__name__).lower()]
    words += (str(getattr(argument, "mode", argument)) for argument in vars(command).values())
    keys = ("commands." + "_".join(words[:n]) for n in range(len(words), 0, -1))
    key = next((key for key in keys if has(key)), "commands.unnamed")
    return key, "{ctrl}" in catalogue("en", "commands")[key.removeprefix("commands.")]
