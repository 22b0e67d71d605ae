"""The lesson file that every release has to open."""

from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"
FORMAT_1 = (CASES / "saved/lesson-format-1.toml").read_text("utf-8")
