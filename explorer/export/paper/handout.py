"""A lesson on paper. Each slide begins a page: its text, its figures, and then its question."""

from collections.abc import Generator, Iterable
from dataclasses import dataclass, field, replace

from explorer.export.paper.arranging import Arrangement, arrangement, drawn
from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import compact_board, wholes
from explorer.export.paper.omissions import about
from explorer.export.paper.prose import Printed, printed
from explorer.lessons.course import Course
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Box, Font, Rect, Shape, Text
from explorer.views.bars.totals import answer_total
from explorer.views.text.style import Style
from explorer.words import Phrase, Words, phrase

_MARGIN, _FOOT = 46, 12
_LESSON, _TITLE, _TEXT, _SMALL = 22, 15, 11, 9  # sizes of text
_LEAST_FOR_FIGURES = 210
_SPACE = 12
_SPECK = 24  # a smaller figure has nothing in it yet, such as a tree that is only its root


@dataclass
class Leaf:
    """One page, without its number."""

    shapes: list[Shape] = field(default_factory=list)
    bookmark: str = ""


class Handout:
    def __init__(self, paper: Rect, title: str, answers: bool, style: Style) -> None:
        self.leaves: list[Leaf] = []
        self.omissions: list[Phrase] = []
        self._paper, self._title, self._answers, self._style = paper, title, answers, style
        self._body = paper.inset(_MARGIN).split_bottom(_FOOT)[0]
        self._y = self._body.y

    def add(self, frame: Frame, course: Course) -> Generator[None, None, None]:
        """The slide that the frame shows, with pauses."""
        slide, language, number = course.slide, self._style.language, course.index + 1
        title = slide.title.say(language).strip()
        heading = f"{number}. {title}" if title else self._say(phrase("handouts.slide", n=number))
        self._turn(" ".join(heading.split()))
        if len(self.leaves) == 1:
            self._write(self._lines(self._title, _LESSON, bold=True))
        self._write(self._lines(heading, _TITLE, bold=True))
        self._write(self._lines(slide.text.say(language), _TEXT))
        below = self._lines(slide.question.say(language), _TEXT, "focus", bold=True)
        if course.revealed:
            answer = self._say(phrase("handouts.answer"))
            below += self._lines(answer, _SMALL, "solution", bold=True)[:-1]
            below += self._lines(slide.answer.say(language), _TEXT, "solution")

        frame = frame if self._answers else _without_foresight(frame)
        asks = not self._answers and (slide.question or slide.answer)  # a caption often answers
        caption = [] if asks else self._lines(self._caption(frame), _SMALL + 0.5, "muted")
        pairs: list[dict[Panel, list[Figure]]] = []
        for panel in frame.panels:
            ways = yield from wholes(frame, panel, self._style)
            if panel is Panel.BOARD and ways and len(frame.panels) > 1:
                ways += compact_board(frame, ways[0], self._style)
            if ways and max(ways[0].rect[2:]) < _SPECK:
                continue
            if not pairs or len(pairs[-1]) == 2:
                pairs.append({})
            pairs[-1][panel] = ways
        for pair in pairs[:-1]:
            self._figures(frame, pair, [], [], number)
            yield None
        if pairs:
            self._figures(frame, pairs[-1], caption, below, number)
        else:
            self._write(caption + below)

    def numbered(self, number: int) -> list[Shape]:
        """A page with its foot. Pages count from 1."""
        body, y = self._body, self._paper.bottom - _MARGIN + _FOOT
        title: Words = self._title
        if self._answers:
            title = phrase("handouts.titled_with_answers", title=title)
        page = f"{number} / {len(self.leaves)}"
        return [
            *self.leaves[number - 1].shapes,
            Box(Rect(body.x, y - 10, body.w, 0.5), "border"),
            Text(body.x, y, title, _SMALL, "muted", room=body.w - 60),
            Text(body.right, y, page, _SMALL, "muted", align="right"),
        ]

    def _figures(
        self,
        frame: Frame,
        figures: dict[Panel, list[Figure]],
        caption: list[Printed],
        below: list[Printed],
        number: int,
    ) -> None:
        """Before the question if there is room, and else after it, perhaps on the next page."""
        body, under = self._body, _height(caption) + 2 * _SPACE
        alone = arrangement(figures, (body.w, max(body.h - under, _LEAST_FOR_FIGURES)))

        def here(spare: float) -> Arrangement | None:
            """A page that is still mostly empty is used even if the next could show more."""
            left = body.bottom - self._y - under - spare
            if left < _LEAST_FOR_FIGURES:
                return None
            way = arrangement(figures, (body.w, left))
            return way if way.whole >= alone.whole or left > 0.6 * body.h else None

        if not (way := here(_height(below))):
            self._write(below)
            way, below = here(0), []
        if not way:
            self._turn()
            way = alone
        shapes, height, shown = drawn(frame, way, (body.x, self._y + _SPACE / 2), self._style)
        self.leaves[-1].shapes += shapes
        self._y += height + 1.5 * _SPACE
        self._write(caption, centred=True)
        self._write(below)
        self.omissions += (
            phrase("handouts.on_slide", n=number, omission=about(figure.cut.panel, words))
            for figure in shown
            if (words := figure.omission)
        )

    def _caption(self, frame: Frame) -> str:
        """What the step is. Before the first, the window's caption only says what to press."""
        activity, said = frame.activity, list[Words]()
        if activity.position or not (activity.kind.shows_search or activity.kind.board_is_main):
            said.append(activity.caption.sentence)
            if activity.caption.colour == "prune" and frame.moment.event:  # its proof
                said.append(activity.caption.aside or "")
        if self._answers and frame.answer and activity.kind.board_is_main:
            total = answer_total(frame)
            said.append(phrase("handouts.total", name=total.name, figure=total.figure))
        return " ".join(map(self._say, said))

    def _say(self, words: Words) -> str:
        return self._style.say(words)

    def _lines(
        self, text: str, size: float, colour: str = "ink", bold: bool = False
    ) -> list[Printed]:
        font: Font = "bold" if bold else "regular"
        return [*printed(text, size, self._body.w, self._style, colour, font)]

    def _turn(self, bookmark: str = "") -> None:
        self.leaves.append(Leaf(bookmark=bookmark))
        self._y = self._body.y

    def _write(self, lines: Iterable[Printed], centred: bool = False) -> None:
        body = self._body
        for text, size, colour, font, height in lines:
            if text and self._y + height > body.bottom + 0.01:
                self._turn()
            shapes, middle = self.leaves[-1].shapes, self._y + height / 2
            if font == "code":
                shapes.append(Box(Rect(body.x - 4, self._y, body.w + 8, height + 0.3), "cell"))
            line = Text(body.x, middle, text, size, colour, font)
            shapes.append(line._replace(x=body.centre[0], align="centre") if centred else line)
            self._y += height


def _height(lines: list[Printed]) -> float:
    return sum(line.height for line in lines)


def _without_foresight(frame: Frame) -> Frame:
    """The tree then shows nothing that the search has yet to find."""
    activity = frame.activity._replace(track=frame.activity.track._replace(marked=-1))
    return replace(frame, activity=activity)
