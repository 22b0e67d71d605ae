"""What --help and --version print."""

import textwrap

from explorer.cli.options import COMMANDS, OPTIONS
from explorer.words import has, phrase

_USAGE = {
    "window": "dlx-explorer [FILE]",
    "solve": "dlx-explorer solve [FILE]",
    "trace": "dlx-explorer trace [FILE]",
    "render": "dlx-explorer render [FILE] -o OUT",
    "list": "dlx-explorer list",
    "code": "dlx-explorer code python|c++",
    "generate": "dlx-explorer generate",
    "stress": "dlx-explorer stress [FILE] -- PROGRAM",
    "check": "dlx-explorer check [FILE] --log LOG",
    "homework": "dlx-explorer homework ROSTER -o DIR",
    "grade": "dlx-explorer grade DIR HANDED_IN...",
}
_WIDTH, _INDENT = 80, 24


def help_text(command: str, language: str) -> str:
    def say(key: str) -> str:
        return phrase(f"cli.{key}").say(language)

    commands = COMMANDS if command == "window" else [command]
    lines = [say("about"), ""] if command == "window" else []
    lines += [say("usage"), *(f"  {_USAGE[c]:<39}{say(f'command_{c}')}" for c in commands)]
    lines += ["", say("options")]
    for option in (option for option in OPTIONS if command in option.commands):
        left = f"  {', '.join(option.flags)} {option.value.shown if option.value else ''}".rstrip()
        key = f"help_{option.name}"
        meaning = say(f"{key}_{command}" if has(f"cli.{key}_{command}") else key)
        right = textwrap.wrap(meaning, _WIDTH - _INDENT, break_on_hyphens=False)
        if len(left) < _INDENT - 1:
            left = left.ljust(_INDENT) + right.pop(0)
        lines += [left, *(" " * _INDENT + piece for piece in right)]
    return "\n".join([*lines, "", say(f"after_{command}")])


def version() -> str:
    from importlib import metadata

    try:
        return f"dlx-explorer {metadata.version('dlx-explorer')}"
    except metadata.PackageNotFoundError:  # run from a checkout that is not installed
        return "dlx-explorer"
