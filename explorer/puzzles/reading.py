"""From a user's file to lines of words: the one reading layer that every format shares."""

from explorer.words import Phrase


class InputError(Exception):
    """Bad input, with its cause and, where there is one, its place."""

    def __init__(self, cause: Phrase, file: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, file, line)
        self.cause, self.file, self.line = cause, file, line

    def say(self, language: str) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.cause.say(language)}" if place else self.cause.say(language)

    def __str__(self) -> str:
        return self.say("en")


class Source:
    def __init__(self, text: str, name: str) -> None:
        self.text, self.name = text, name
