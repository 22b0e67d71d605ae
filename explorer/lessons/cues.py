"""A cue names the moment at which a slide starts or stops, such as "prune 3"."""

import re

from explorer.lessons.slides import AT_START, AfterSteps, Cue
from explorer.replay.counts import END, NAMED_COUNTS, Count, When

# A cue may use any count. These are the words that an error message suggests to a teacher.
USUAL_WORDS = ("step", *(count.value for count in NAMED_COUNTS))

_NAMES: dict[str, Cue] = {"start": AT_START, "end": END}
_WORD_AND_NUMBER = re.compile(r"(\w+(?: \w+)?) +([0-9]{1,30})")


def cue_text(cue: Cue) -> str:
    """Write a cue as a lesson file has it."""
    for name, named in _NAMES.items():
        if cue == named:
            return name
    return f"{cue.counted if isinstance(cue, When) else 'step'} {cue.number}"


def parse_cue(text: str) -> Cue | None:
    """Read what `cue_text` writes. Return None if the text is not a cue."""
    found = _WORD_AND_NUMBER.fullmatch(text.strip())
    if not found:
        return _NAMES.get(text.strip())
    word, number = found[1], int(found[2])
    if word == "step":
        return AfterSteps(number)
    return When(Count(word), number) if word in [*Count] else None
