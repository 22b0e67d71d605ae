"""The lesson file that every release has to open, and text that is hard to write."""

from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"
FORMAT_1 = (CASES / "saved/lesson-format-1.toml").read_text("utf-8")

_PIECES = [*"\"'\\\n\n\r\t\0\x1a\x1b\x7f\x85\u2028\ufeff\ud800\udfff a中😀=#", "'''", '"""', "\r\n"]


def awkward_text(random):
    return "".join(random.choices([*_PIECES, "\n[[slide]]\n"], k=random.randrange(8)))
