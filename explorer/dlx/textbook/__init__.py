"""The search as a student would write it: whole programs, in Python and in C++."""

from typing import Literal

Language = Literal["python", "c++"]
LANGUAGES: tuple[Language, ...] = ("python", "c++")

# The Code panel can also say a program in plain words.
Dialect = Literal["words", Language]
DIALECTS: tuple[Dialect, ...] = ("words", *LANGUAGES)
