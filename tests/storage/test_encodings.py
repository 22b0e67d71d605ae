"""Bytes become the text that was meant, with or without --encoding."""

import subprocess
import sys

import pytest

from explorer.cli import main
from explorer.storage.text import decode

UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((words, "cp1252") for words in ("Müller Jörg", "Größe", "é é", "1\xa00", "“año”")),
        *((words, "gbk") for words in ("张三 李四", "甲 乙", "第一题", "１　０", "1，0", "周一")),
        *((words, "cp1252") for words in ("Conceição", "hyvää", "don’t", "Élève", "Åsa")),
        *((words, "gbk") for words in ("喆 堃", "張偉 陳靜", "測試題目", "劉A 劉B", "DLX專家")),
        *((words, "gbk") for words in ("横 B", "黃", "趙許 謝靜")),
    ],
)
def test_a_short_file_is_read_right(words, encoding):
    text = words + "\n1 0\n"
    for each in encoding, *UNICODE:
        assert decode(text.encode(each)).removeprefix("\ufeff") == text, each


def test_the_only_chinese_may_come_late():
    text = "1 0\n" * 100_000 + "// 最后一行\n"
    assert decode(text.encode("gbk")) == text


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


def test_utf_8_does_not_wait_for_the_detector():
    code = "import sys, explorer.cli; explorer.cli.main(['solve']); print('chardet' in sys.modules)"
    text = "// 甲\n1 1 1 1 1".encode()
    done = subprocess.run([sys.executable, "-c", code], input=text, capture_output=True, check=True)
    assert done.stdout.split() == [b"1", b"False"]
