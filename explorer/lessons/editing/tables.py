"""Cutting and changing a lesson's TOML with tomlkit, which keeps its comments and layout.

tomlkit holds a table as a list of entries: one for each key, comment or run of blank lines. Its
own way of adding a key puts it below the table's closing comments, and its way of deleting one
takes the key's comment too. So those two changes are made on the list itself.
"""

import re
from typing import Any

import tomlkit
from tomlkit.container import Container
from tomlkit.items import AoT, Array, Comment, Item, Key, Table

from explorer.lessons.toml_text import table_text, value_text

Entry = tuple[Key | None, Item]


def cut(text: str) -> list[str]:
    """Cut a lesson into its top and its slides. Each slide gets the comments that introduce it."""
    top: list[Entry] = []
    slides: list[list[Entry]] = []
    for key, item in tomlkit.parse(text).body:
        if isinstance(item, AoT):
            slides += [[(key, table)] for table in item.body]
        elif isinstance(item, Array):  # Slides that are written as `slide = [{...}]` get headings.
            slides += [_entries("\n[[slide]]\n" + table_text(table)) for table in item.unwrap()]
            top += _entries(_take_comments(item))
        else:
            top.append((key, item))
    parts = [top, *slides]
    texts = [*map(_text, parts)]
    for n, before in enumerate(parts[:-1]):
        introduction = _introduction(_closing_remarks(before), is_first=n == 0)
        texts[n], texts[n + 1] = texts[n].removesuffix(introduction), introduction + texts[n + 1]
    return texts


def with_key(text: str, key: str, value: object) -> str:
    """Set a key of a slide, or of the lesson's top. None removes the key but not its comments."""
    document, table = _parse(text)
    places = _places(table, key)
    if places and value is not None and not any(isinstance(v, dict) for v in (table[key], value)):
        table[key] = tomlkit.value(value_text(value))
        return document.as_string()
    for place in reversed(places):
        table.body[place : place + 1] = _entries(_take_comments(table.body[place][1]))
    if value is not None:
        _insert(table, _last_key(table), {key: value})
    return document.as_string()


def with_translation(text: str, key: str, language: str, words: str) -> str:
    """Set one language of a text, as in `title.zh = "..."`. A plain string becomes `title.en`."""
    document, table = _parse(text)
    places = _places(table, key)
    for place in places:
        name, item = table.body[place]
        assert name
        if not isinstance(item, dict):
            written = name.as_string().strip()
            line = _text([(name, item)]).replace(written, f"{written}.en", 1)
            table.body[place : place + 1] = _entries(line)
        elif language in item or not name.is_dotted():
            item[language] = tomlkit.value(value_text(words))
            return document.as_string()
    _insert(table, max(places, default=_last_key(table)), {key: {language: words}})
    return document.as_string()


def _parse(text: str) -> tuple[tomlkit.TOMLDocument, Container]:
    """Return the document, and the table that holds the keys of the slide or the top."""
    document: Any = tomlkit.parse(text)
    return document, document["slide"][0].value if "slide" in document else document


def _entries(text: str) -> list[Entry]:
    return tomlkit.parse(text).body


def _text(entries: list[Entry]) -> str:
    document = tomlkit.document()
    document.body.extend(entries)
    return document.as_string()


def _places(table: Container, key: str) -> list[int]:
    """Find a key's entries. `text.en` and `text.zh` are two entries of the key `text`."""
    return [place for place, (name, _) in enumerate(table.body) if name and name.key == key]


def _last_key(table: Container) -> int:
    """Find the last `key = value` line. A line below a heading would belong to another table."""
    lines = (
        place
        for place, (name, item) in enumerate(table.body)
        if name and (name.is_dotted() or not isinstance(item, Table))
    )
    return max(lines, default=-1)


def _insert(table: Container, after: int, values: dict[str, object]) -> None:
    table.body[after + 1 : after + 1] = _entries(table_text(values))


def _take_comments(item: Item) -> str:
    """Return the comments beside and inside an item that is being removed, each on its own line."""
    inside = ""
    if isinstance(item, Array):
        for index in range(len(item)):
            item[index] = 0  # With its strings gone, every # in the array starts a comment.
        inside = "".join(re.findall("#.*\n", item.as_string()))
    elif isinstance(item, Table):
        body = item.value.body
        inside = "".join(_take_comments(each) for key, each in body if key or type(each) is Comment)
    return inside + (f"{item.trivia.comment}\n" if item.trivia.comment else "")


def _closing_remarks(entries: list[Entry]) -> str:
    """Return the comments and blank lines that follow the last key."""
    keyed = max((place for place, (key, _) in enumerate(entries) if key), default=-1)
    remarks = _text(entries[keyed + 1 :])
    last = entries[keyed][1] if keyed >= 0 else None
    if isinstance(last, AoT):
        last = last.body[-1]
    return _closing_remarks(last.value.body) + remarks if isinstance(last, Table) else remarks


def _introduction(remarks: str, is_first: bool) -> str:
    """Choose which of the remarks above a heading belong to the slide below it.

    Those before the first blank line close the slide above. Above the first slide, all those
    before the last blank line are about the whole lesson.
    """
    blanks = [blank.start() for blank in re.finditer(r"^[ \t]*\n", remarks, re.MULTILINE)] or [0]
    return remarks[blanks[-1 if is_first else 0] :]
