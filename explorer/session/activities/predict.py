"""Watching, but the search pauses before a decision and asks what it will be."""

from typing import NamedTuple

from explorer.replay.playhead import Moment
from explorer.session.activities.activity import Caption, Choice
from explorer.session.activities.watch import Watch
from explorer.session.document import Document
from explorer.session.questions import Question, questions
from explorer.shapes import Spot
from explorer.words import phrase


class Verdict(NamedTuple):
    question: Question
    given: int | None  # None when it was skipped


class Predict(Watch):
    mode = "predict"

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        if document.grain not in ("link", "cover"):  # coarser steps would pass over the decisions
            document.grain = "cover"
        self.right = self.asked = 0
        self.verdict: Verdict | None = None
        self._held: Moment | None = None  # shown while the timeline is already a step on
        self._pending: list[Question] | None = None  # None until that step has arrived
        self._furthest = 0  # a step that has been seen is not asked about

    @property
    def moment(self) -> Moment:
        return self._held or super().moment

    @property
    def question(self) -> Question | None:
        return self._pending[0] if self._pending and not self.verdict else None

    @property
    def asking(self) -> bool:
        return bool(self._pending)

    @property
    def paused_for_user(self) -> bool:
        return bool(self.question or self.verdict)

    def step(self, count: int) -> None:
        if count < 0:
            position = self.position
            self.go(position - (not self._held))
        elif self.question:
            self.answer(None)
        elif self.verdict and self._pending:
            self.verdict = None
        elif not self.busy and not self.at_end:
            held = self.moment
            self.go(self.position + 1)
            self._held = held

    def race(self) -> None:
        self.step(1)

    def jump(self, counter: str, number: int) -> None:
        self._held = self._pending = self.verdict = None
        super().jump(counter, number)

    def work(self, deadline: float) -> bool:
        following = self.document.timeline.moment
        if self.busy:
            return True
        if self._held and self._pending is None:
            unseen = following.position > self._furthest
            self._pending = (
                [*questions(self.document.setup, self._held, following)] if unseen else []
            )
            self._held = self._held if self._pending else None
        self._furthest = max(self._furthest, following.position)
        return False

    def answer(self, given: int | None) -> None:
        if question := self.question:
            assert self._pending
            self.verdict = Verdict(self._pending.pop(0), given)
            self.asked += 1
            self.right += given == question.answer
            self._held = self._held if self._pending else None

    def pick(self, spot: Spot) -> bool:
        question = self.question
        if question and question.about == "column" and len(spot.columns) == 1:
            self.answer(spot.columns[0])
        elif question and question.about == "pointer" and spot.node is not None:
            self.answer(spot.node)
        return question is not None

    def caption(self) -> Caption:
        score = phrase("teaching.score", right=self.right, asked=self.asked)
        if question := self.question:
            choices = [Choice(label, ("answer", key)) for key, label in question.options.items()]
            choices.append(Choice(phrase("teaching.skip"), ("answer", None)))
            return Caption(
                phrase("window.kind.question"), "focus", question.text, score, (*choices,)
            )
        onward = (Choice(phrase("teaching.go_on"), ("play",)),) * (not self.at_end)
        if self.verdict:
            question, given = self.verdict
            kind = "skipped" if given is None else "right" if given == question.answer else "wrong"
            colour = {"right": "solution", "wrong": "error", "skipped": "focus"}[kind]
            return Caption(phrase(f"window.kind.{kind}"), colour, question.reason, score, onward)
        caption = super().caption()
        if not self.moment.event:
            caption = caption._replace(sentence=phrase("teaching.predict_start"))
        return caption._replace(aside=score, choices=())
