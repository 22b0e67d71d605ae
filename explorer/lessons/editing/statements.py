"""TOML as a list of statements, so that one can change while the others keep every byte."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

import tomli_w

Key = tuple[str, ...]

_STRING = r""""(?:\\.|[^"\\])*"|'[^']*'"""
_LONG_STRING = r'"""(?:\\.|[^\\])*?"{3,5}|' + r"'''.*?'{3,5}"
_TOKEN = re.compile(rf"{_LONG_STRING}|{_STRING}|#[^\r\n]*|[\[\]{{}}\n]", re.DOTALL)
_KEY = re.compile(rf"""(?:{_STRING}|[^="'])+""")


class Statement(NamedTuple):
    """A heading, a key with its value, a comment or a blank line, with its line ending."""

    text: str
    table: Key  # that it stands in, or that it opens
    key: Key = ()
    is_heading: bool = False

    @property
    def path(self) -> Key:
        return self.table + self.key

    @property
    def is_remark(self) -> bool:
        return not (self.key or self.is_heading)

    def comments(self, newline: str) -> str:
        return "".join(t + newline for t in _TOKEN.findall(self.text) if t.startswith("#"))


def statements(text: str) -> Iterator[Statement]:
    """Of valid TOML that ends with a newline."""
    start = depth = 0
    table: Key = ()
    for token in _TOKEN.finditer(text):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if token[0] != "\n" or depth:
            continue
        line, start = text[start : token.end()], token.end()
        first = line.lstrip()[:1]
        if first == "[":
            table = _only_path(line)
            yield Statement(line, table, is_heading=True)
        elif first not in ("", "#") and (key := _KEY.match(line)):
            yield Statement(line, table, _only_path(f"{key[0]}= 0"))
        else:
            yield Statement(line, table)


def _only_path(text: str) -> Key:
    path: Key = ()
    value: object = tomllib.loads(text)
    while isinstance(value, dict) and value:
        [(name, value)] = value.items()
        path += (name,)
    return path


def with_value(text: str, path: Key, value: object, newline: str) -> str:
    """The text with a key set, where it stands or else at the end of its table."""
    found, literal = [*statements(text)], _literal(value, newline)
    lines = [statement.text for statement in found]
    for place, statement in enumerate(found):
        if statement.key and path[: len(statement.path)] == statement.path:
            lines[place] = _assigned(statement.text, path[len(statement.table) :], literal)
            return "".join(lines)
    homes = [n for n, s in enumerate(found) if not s.is_remark and path[: len(s.table)] == s.table]
    place = max(homes, key=lambda n: (len(found[n].table), found[n].path[:-1] == path[:-1], n))
    lines.insert(place + 1, f"{'.'.join(path[len(found[place].table) :])} = {literal}{newline}")
    return "".join(lines)


def without(text: str, path: Key, newline: str) -> str:
    """A comment outlives the key that it stood beside."""
    return "".join(
        s.comments(newline) if not s.is_remark and s.path[: len(path)] == path else s.text
        for s in statements(text)
    )


def with_subkey(text: str, path: Key, name: str) -> str:
    """`title = "A"` becomes `title.en = "A"`."""

    def longer(key: re.Match[str]) -> str:
        bare = key[0].rstrip()
        return f"{bare}.{name}{key[0][len(bare) :]}"

    return "".join(
        _KEY.sub(longer, s.text, count=1) if s.key and s.path == path else s.text
        for s in statements(text)
    )


def _literal(value: object, newline: str) -> str:
    if isinstance(value, list):  # on one line, as people write them
        return f"[{', '.join(_literal(item, newline) for item in value)}]"
    long = isinstance(value, str) and "\r" not in value  # a long string cannot keep "\r\n"
    written = tomli_w.dumps({"_": value}, multiline_strings=long)
    return written.removeprefix("_ = ").removesuffix("\n").replace("\n", newline)


def _assigned(line: str, key: Key, literal: str) -> str:
    import tomlkit  # late, because only editing needs it

    document = tomlkit.parse(line)
    table: Any = document
    for name in key[:-1]:
        table = table[name]
    table[key[-1]] = tomlkit.value(literal)
    return document.as_string()
