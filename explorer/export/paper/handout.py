"""A lesson on paper. Each slide begins a page: its text, its figures, and then its question."""

from collections.abc import Generator, Iterable
from dataclasses import replace

from explorer.export.paper.bare import Figure
from explorer.export.paper.figure import (
    Arrangement,
    arrange,
    compact_board,
    draw_arrangement,
    whole_figures,
)
from explorer.export.paper.omissions import with_panel_name
from explorer.lessons.course import Course
from explorer.lessons.panels import Panel
from explorer.session.frame import Frame
from explorer.shapes import Box, Font, Rect, Shape, Text
from explorer.views.bars.totals import answer_total
from explorer.views.slides.typesetting import TextLine, height_of, paragraphs
from explorer.views.text.style import Style
from explorer.words import Phrase, Words, phrase

_MARGIN, _FOOTER = 46, 12
_LESSON, _TITLE, _TEXT, _SMALL = 22, 15, 11, 9  # sizes of text
_LEAST_FOR_FIGURES = 210
_SPACE = 12
_SMALLEST_FIGURE = 24  # A smaller figure is empty so far, such as a tree that is only its root.


class Handout:
    def __init__(self, paper: Rect, title: str, answers: bool, style: Style) -> None:
        self.pages: list[list[Shape]] = []  # without their footers
        self.bookmarks: list[str] = []  # one for each page
        self.omissions: list[Phrase] = []
        self._paper, self._title, self._answers, self._style = paper, title, answers, style
        self._body = paper.inset(_MARGIN).split_bottom(_FOOTER)[0]
        self._y = self._body.y

    def add(self, frame: Frame, course: Course) -> Generator[None, None, None]:
        """Add the slide that the frame shows. This yields now and then, to share time."""
        slide, language, number = course.slide, self._style.language, course.index + 1
        title = slide.title.say(language).strip()
        heading = (
            f"{number}. {title}" if title else self._style.say(phrase("handouts.slide", n=number))
        )
        self._new_page(" ".join(heading.split()))
        if len(self.pages) == 1:
            self._write(self._lines(self._title, _LESSON, font="bold"))
        self._write(self._lines(heading, _TITLE, font="bold"))
        self._write(self._lines(slide.text.say(language), _TEXT))
        below = self._lines(slide.question.say(language), _TEXT, "focus", font="bold")
        if course.revealed:
            answer = self._style.say(phrase("handouts.answer"))
            below += self._lines(answer, _SMALL, "solution", font="bold")[:-1]
            below += self._lines(slide.answer.say(language), _TEXT, "solution")

        frame = frame if self._answers else _without_later_nodes(frame)
        asks = not self._answers and (slide.question or slide.answer)  # A caption may give it away.
        caption = [] if asks else self._lines(self._caption(frame), _SMALL + 0.5, "muted")
        pairs: list[dict[Panel, list[Figure]]] = []
        for panel in frame.view.panels:
            options = yield from whole_figures(frame, panel, self._style)
            if panel is Panel.BOARD and options and len(frame.view.panels) > 1:
                options += compact_board(frame, options[0], self._style)
            if options and max(options[0].rect[2:]) < _SMALLEST_FIGURE:
                continue
            if not pairs or len(pairs[-1]) == 2:
                pairs.append({})
            pairs[-1][panel] = options
        for pair in pairs[:-1]:
            self._figures(frame, pair, [], [], number)
            yield None
        if pairs:
            self._figures(frame, pairs[-1], caption, below, number)
        else:
            self._write(caption + below)

    def numbered(self, number: int) -> list[Shape]:
        """Return a page's shapes with its footer. Pages count from 1."""
        body, y = self._body, self._paper.bottom - _MARGIN + _FOOTER
        title: Words = self._title
        if self._answers:
            title = phrase("handouts.titled_with_answers", title=title)
        page = f"{number} / {len(self.pages)}"
        return [
            Box(self._paper, "panel"),
            *self.pages[number - 1],
            Box(Rect(body.x, y - 10, body.w, 0.5), "border"),
            Text(body.x, y, title, _SMALL, "muted", room=body.w - 60),
            Text(body.right, y, page, _SMALL, "muted", align="right"),
        ]

    def _figures(
        self,
        frame: Frame,
        figures: dict[Panel, list[Figure]],
        caption: list[TextLine],
        below: list[TextLine],
        number: int,
    ) -> None:
        """Add figures above the question if they fit, or else below it or on a new page."""
        body, under = self._body, height_of(caption) + 2 * _SPACE
        alone = arrange(figures, (body.w, max(body.h - under, _LEAST_FOR_FIGURES)))

        def here(spare: float) -> Arrangement | None:
            """Arrange the figures on this page, unless a new page would be much better."""
            left = body.bottom - self._y - under - spare
            if left < _LEAST_FOR_FIGURES:
                return None
            arrangement = arrange(figures, (body.w, left))
            return arrangement if arrangement.whole >= alone.whole or left > 0.6 * body.h else None

        if not (arrangement := here(height_of(below))):
            self._write(below)
            arrangement, below = here(0), []
        if not arrangement:
            self._new_page()
            arrangement = alone
        corner = body.x, self._y + _SPACE / 2
        shapes, height, shown = draw_arrangement(frame, arrangement, corner, self._style)
        self.pages[-1] += shapes
        self._y += height + 1.5 * _SPACE
        self._write(caption, centred=True)
        self._write(below)
        for figure in shown:
            if figure.omission:
                words = with_panel_name(figure.spec.panel, figure.omission)
                self.omissions.append(phrase("handouts.on_slide", n=number, omission=words))

    def _caption(self, frame: Frame) -> str:
        """Describe the step. Before the first one, the caption only says what to press."""
        activity, said = frame.activity, list[Words]()
        if activity.position or not (activity.kind.shows_search or activity.kind.board_is_main):
            said.append(activity.caption.sentence)
            if activity.caption.colour == "prune" and frame.moment.event:
                said.append(activity.caption.aside or "")  # It proves the prune.
        if self._answers and frame.answer and activity.kind.board_is_main:
            total = answer_total(frame)
            said.append(phrase("handouts.total", name=total.name, figure=total.figure))
        return " ".join(map(self._style.say, said))

    def _lines(
        self, text: str, size: float, colour: str = "ink", font: Font = "regular"
    ) -> list[TextLine]:
        """Wrap a teacher's text to the page. On paper even code is wrapped, so nothing is cut."""
        lines, wrap, width = list[TextLine](), self._style.wrap, self._body.w
        for block, is_code in paragraphs(text):
            if is_code:
                code = wrap(block, size * 0.9, width, "code")
                lines += (TextLine(line, size * 0.9, colour, "code", size * 1.4) for line in code)
            else:
                prose = wrap(block, size, width, font)
                lines += (TextLine(line, size, colour, font, size * 1.45) for line in prose)
            lines.append(TextLine("", size, colour, "regular", size * 0.6))
        return lines

    def _new_page(self, bookmark: str = "") -> None:
        self.pages.append([])
        self.bookmarks.append(bookmark)
        self._y = self._body.y

    def _write(self, lines: Iterable[TextLine], centred: bool = False) -> None:
        body = self._body
        for text, size, colour, font, height, _ in lines:
            if text and self._y + height > body.bottom + 0.01:
                self._new_page()
            shapes, middle = self.pages[-1], self._y + height / 2
            if font == "code":
                shapes.append(Box(Rect(body.x - 4, self._y, body.w + 8, height + 0.3), "cell"))
            line = Text(body.x, middle, text, size, colour, font)
            shapes.append(line._replace(x=body.centre[0], align="centre") if centred else line)
            self._y += height


def _without_later_nodes(frame: Frame) -> Frame:
    """Return a frame whose tree shows nothing that the search has not reached yet."""
    activity = frame.activity._replace(track=frame.activity.track._replace(marked=-1))
    return replace(frame, activity=activity)
