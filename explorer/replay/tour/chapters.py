"""What a tour is made of."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeVar

from explorer.dlx.events import Tone
from explorer.words import Phrase, phrase

T = TypeVar("T")

Kind = Literal[
    "first_row", "dive", "solution", "backtrack", "prune", "dead_end", "hurry", "end", "too_long"
]
_TONES: dict[Kind, Tone] = {
    "first_row": "focus",
    "dive": "path",
    "solution": "solution",
    "backtrack": "focus",
    "prune": "prune",
    "dead_end": "error",
    "hurry": "path",
    "end": "solution",
    "too_long": "error",
}


class Beat(NamedTuple):
    """One step, held on show for a while."""

    step: int  # counted by link
    seconds: float
    line: Phrase  # what the tour says meanwhile
    aside: Phrase | None = None  # None leaves that place to the step's own sentence


class Chapter(NamedTuple):
    kind: Kind
    first: int
    last: int
    beats: tuple[Beat, ...]
    nodes: range = range(0)  # A hurry's one beat runs through these nodes of the search tree.
    groups: tuple[frozenset[int], ...] = ()  # of columns, to tint

    @property
    def seconds(self) -> float:
        return sum(beat.seconds for beat in self.beats)

    @property
    def is_last(self) -> bool:
        return self.kind in ("end", "too_long")

    @property
    def title(self) -> Phrase:
        return phrase(f"window.chapter.{self.kind}")

    @property
    def tone(self) -> Tone:
        return _TONES[self.kind]

    @property
    def picture(self) -> int:
        """The step that stands for the whole chapter: the last of those that are held longest."""
        return max(reversed(self.beats), key=lambda beat: beat.seconds).step

    def text(self, language: str) -> str:
        said = (words for beat in self.beats for words in (beat.line, beat.aside) if words)
        sentences = (words.say(language) for words in dict.fromkeys(said))
        return ("" if language == "zh" else " ").join(sentences)

    def as_dict(self, language: str) -> dict[str, object]:
        steps = {"chapter": self.kind, "from": self.first, "to": self.last}
        return steps | {"seconds": round(self.seconds, 2), "text": self.text(language)}


def a_few(items: Sequence[T], most: int) -> list[T]:
    """Pick so many of the items at even distances, ending with the last."""
    count = min(len(items), most)
    return [items[len(items) * n // count - 1] for n in range(1, count + 1)]
