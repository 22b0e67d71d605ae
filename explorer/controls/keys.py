"""The one table of keys. It also feeds the tooltips, the menus and the help sheet."""

from functools import lru_cache

from explorer.dlx.events import GRAINS
from explorer.lessons.slides import PANELS
from explorer.puzzles import PUZZLES
from explorer.session.activities.activity import Command
from explorer.words import Phrase, has, phrase

DIRECTIONS = ("left", "right", "up", "down")

# Group, then line of the help sheet, then key.
KEY_GROUPS: dict[str, dict[str, dict[str, Command]]] = {
    "time": {
        "play": {"space": ("play",)},
        "step": {"right": ("step", 1), "left": ("step", -1)},
        "click": {"pagedown": ("click", 1), "pageup": ("click", -1)},
        "ends": {"home": ("start",), "end": ("end",)},
        "cut": {"p": ("landmark", "cut", 1), "shift+p": ("landmark", "cut", -1)},
        "solution": {"s": ("landmark", "solution", 1), "shift+s": ("landmark", "solution", -1)},
        "go": {"g": ("ask_step",), "shift+g": ("ask_node",)},
        "grain": {str(n): ("grain", grain) for n, grain in enumerate(GRAINS, 1)},
        "speed": {"up": ("speed", 1), "down": ("speed", -1)},
    },
    "problem": {
        "puzzle": {f"ctrl+{n}": ("puzzle", name) for n, name in enumerate(PUZZLES, 1)},
        "keyboard": {"e": ("keyboard",)},
        "examples": {"x": ("menu", "examples")},
        "random": {"r": ("random",), "shift+r": ("clear",)},
        "undo": {"ctrl+z": ("undo",), "ctrl+y": ("redo",)},
        "cover": {"m": ("cover",)},
        "strategy": {"t": ("strategy",)},
        "optimum": {"a": ("optimum",)},
    },
    "files": {
        "open": {"ctrl+o": ("open",), "ctrl+s": ("save",)},
        "add_slide": {"ctrl+l": ("add_slide",)},
        "clipboard": {"ctrl+c": ("copy",), "ctrl+v": ("paste",)},
        "export": {"ctrl+e": ("menu", "file")},
        "quit": {"ctrl+q": ("quit",)},
    },
    "looking": {
        "zoom": {"+": ("zoom", 1), "-": ("zoom", -1)},
        "camera": {"f": ("follow",), "v": ("overview",)},
        "pan": {f"ctrl+{way}": ("pan", way) for way in DIRECTIONS},
        "walk": {f"shift+{way}": ("walk", way) for way in DIRECTIONS},
        "maximise": {f"shift+{n}": ("maximise", name) for n, name in enumerate(PANELS, 1)},
        "panel": {f"alt+{n}": ("panel", name) for n, name in enumerate(PANELS, 1)},
        "text_size": {"ctrl++": ("text_size", 1), "ctrl+-": ("text_size", -1)},
        "theme": {"d": ("theme",), "z": ("language",)},
        "focus": {"tab": ("focus", 1), "return": ("activate",)},
        "escape": {"escape": ("escape",)},
    },
    "teaching": {
        "lessons": {"l": ("menu", "lessons")},
        "slide": {"]": ("turn", 1), "[": ("turn", -1)},
        "return": {"backspace": ("turn", 0)},
        "present": {"f5": ("present",), ".": ("blank",)},
        "watch": {"w": ("mode", "watch"), "b": ("mode", "build")},
        "hand": {"y": ("mode", "hand"), "h": ("hint",)},
        "predict": {"q": ("mode", "predict"), "c": ("mode", "compare")},
        "browse": {"u": ("mode", "solutions"), "k": ("menu", "mistakes")},
        "help": {"?": ("help",)},
    },
}

KEYS: dict[str, Command] = {
    key: command
    for group in KEY_GROUPS.values()
    for line in group.values()
    for key, command in line.items()
}
_ALIASES = {"ctrl+shift+z": "ctrl+y", "f1": "?", "shift+f5": "f5", "=": "+", "ctrl+=": "ctrl++"}
KEYS |= {alias: KEYS[key] for alias, key in _ALIASES.items()} | {"shift+tab": ("focus", -1)}

_KEY_NAMES = {
    **dict(zip(DIRECTIONS, "←→↑↓", strict=True)),
    "pagedown": "PgDn",
    "pageup": "PgUp",
    "return": "Enter",
    "escape": "Esc",
    "-": "−",
}


def key_name(key: str) -> str:
    """As it is printed on a keyboard: "ctrl+z" is "Ctrl+Z"."""
    *modifiers, name = key[:-1].split("+")
    name += key[-1]
    return "+".join([*map(str.title, modifiers), _KEY_NAMES.get(name, name.title())])


def key_for(command: Command) -> str | None:
    return next((key_name(key) for key, bound in KEYS.items() if bound == command), None)


@lru_cache(maxsize=512)
def label(command: Command) -> Phrase:
    """The most particular entry of commands.toml: `step_1` for ("step", 1), else `step`."""
    keys = ("commands." + "_".join(map(str, command[:n])) for n in range(len(command), 0, -1))
    return phrase(next((key for key in keys if has(key)), "commands.unnamed"))
