"""Bytes become the text that was meant, with or without --encoding."""

import pytest

from explorer.cli import main
from explorer.errors import notes_to
from explorer.storage.text import decode

ROSTER = "name\nAda Lovelace\n{}\nAlan Turing\n"


def read(data):
    with notes_to((notes := []).append):
        return decode(data, "a.csv"), [note.say("en") for note in notes]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
@pytest.mark.parametrize("name", ["Ali Öz", "张三", "Иван"])
def test_unicode_is_read_without_a_word(name, encoding):
    assert read(ROSTER.format(name).encode(encoding)) == (ROSTER.format(name), [])


@pytest.mark.parametrize(
    ("text", "encoding", "said"),
    [
        (ROSTER.format("Ali Öz"), "cp1252", "a.csv:3: read as Windows-1252, which gives 'Öz'"),
        (ROSTER.format("Jörg Eck"), "cp1252", "a.csv:3: read as Windows-1252, which gives 'Jörg'"),
        ("姓名\n张三\n李四\n王五\n", "gbk", "a.csv:1: read as GBK, which gives '姓名'"),
    ],
)
def test_a_legacy_encoding_is_named_with_the_first_word_that_it_affects(text, encoding, said):
    found, [note] = read(text.encode(encoding))
    assert (found, note.partition(";")[0], "--encoding" in note) == (text, said, True)


@pytest.mark.parametrize(
    ("encoding", "status", "said"),
    [
        ("cp1251", 0, "1: Иван"),
        ("utf-8", 2, "a.dlx:2: these bytes are not utf-8 text"),
        ("klingon", 2, "--encoding takes the name of an encoding"),
        ("base64", 2, "--encoding takes the name of an encoding"),
    ],
)
def test_the_encoding_can_be_named(encoding, status, said, tmp_path, capsys):
    (tmp_path / "a.dlx").write_bytes("| names\nИван\nИван\n".encode("cp1251"))
    assert main(["solve", str(tmp_path / "a.dlx"), "--show", "--encoding", encoding]) == status
    assert said in "".join(capsys.readouterr())
