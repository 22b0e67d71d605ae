"""Everything that the user has open, and the passing of time."""

import gc
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from math import inf
from pathlib import Path
from random import Random
from typing import Any

from explorer import clock
from explorer.dlx.events import Grain
from explorer.dlx.orders import Order
from explorer.errors import InputError, Note, notes_to
from explorer.jobs import Runner, Waiting
from explorer.lessons.course import Course
from explorer.lessons.panels import USUAL_PANELS, Panel
from explorer.lessons.slides import AT_START, Lesson, Slide
from explorer.puzzles.marks import Marks
from explorer.puzzles.puzzle import Puzzle
from explorer.replay import mistakes
from explorer.replay.counts import END, START
from explorer.replay.logs.judged import JudgedLog
from explorer.replay.setup import Setup
from explorer.replay.timeline import Timeline
from explorer.session.activities import ACTIVITIES
from explorer.session.activities.activity import Activity
from explorer.session.activities.watch import Watch
from explorer.session.camera import Camera
from explorer.session.cases import Cases
from explorer.session.commands import Choice, ForWindow
from explorer.session.dialogs import Dialog, Message, Task
from explorer.session.document import Document, Snapshot
from explorer.session.editor.sync import LessonSync
from explorer.session.frame import Frame
from explorer.session.homework import Homework
from explorer.session.player import Player
from explorer.session.presenter import Presenter
from explorer.session.settings import Settings
from explorer.session.slide_frame import staged
from explorer.session.tree_camera import TreeCamera
from explorer.session.view_state import ViewState
from explorer.storage.files import DiskStore
from explorer.storage.store import Store
from explorer.storage.tracked import TrackedFile
from explorer.words import Words, phrase, spell

NOTICE_SECONDS, CHARACTERS_A_SECOND = 4, 12


class Session:
    def __init__(
        self,
        setup: Setup,
        settings: Settings,
        runner: Runner | None = None,
        store: Store | None = None,
    ) -> None:
        self.settings, self.runner, self.store = settings, runner or Runner(), store or DiskStore()
        self.document = Document(setup, self.runner)
        self.activity: Activity = Watch(self.document)
        self.player = Player(self.activity.moment)
        self.view = ViewState()
        self.course: Course | None = None
        self.lesson_sync = LessonSync(self)
        self.chosen_order: Order | None = None  # by the user, not by a slide or an old file
        self.cases = Cases()  # of the file that was last opened
        self.folder = Path.cwd()  # where the file picker starts
        self.lesson_file = "lesson.toml"  # the one that slides were last added to
        self.dialog: Dialog | None = None
        self.notice: Words | None = None
        self.warning: Words | None = None  # stays up until its cause is gone
        self.homework: Homework | None = None  # it covers all the rest
        self.requests: list[ForWindow] = []
        self.random = Random()
        self._interrupted: Activity | None = None
        self._notice_left = 0.0
        self._seen: object = None  # what can change with no input

    @property
    def puzzle(self) -> Puzzle:
        return self.document.setup.puzzle

    # What is shown.

    def frame(self) -> Frame:
        document, view, player, settings = self.document, self.view, self.player, self.settings
        activity, moment = self.activity.state(), self.activity.moment
        frame = Frame(
            setup=document.shown,
            fresh=document.timeline.start.links,
            answer=None if self._hides_answer() else document.solver.known,
            can_undo=bool(document.undos),
            can_redo=bool(document.redos),
            activity=activity,
            explored=document.timeline.history,
            moment=moment,
            before=player.before if player.now is moment else moment,
            phase=player.phase,
            marks=self._with_motion_and_pointer(activity.marks),
            grain=document.grain,
            playing=player.playing,
            speed=settings.speed,
            course=self.course,
            editor=self.lesson_sync.shown,
            on_slide=self.on_slide,
            text_scroll=view.text_scroll,
            panels=self._panels(),
            chosen_panels=view.visible_panels(),
            maximised=view.maximised is not None,
            presenting=view.presenting,
            presenter=view.presenter,
            blank=view.blank,
            language=settings.language,
            text_size=settings.text_size,
            reduced_motion=settings.reduced_motion,
            numbers=document.numbered,
            dialect=view.dialect or settings.code,
            code_scroll=view.code_scroll if view.code_scrolled_at is moment else None,
            camera=view.camera,
            tree_camera=view.tree_camera,
            memory=view.memory.state(self.activity),
            page=view.page,
            dialog=self.dialog,
            notice=self.notice,
            warning=self.lesson_sync.warning or self.warning,
            homework=self.homework.state() if self.homework else None,
            selected=view.selected,
            focus=view.focus,
            pointer=view.pointer,
            pointed=view.pointed,
            show_tip=view.show_tip,
        )
        return staged(frame, self.activity)

    def _panels(self) -> tuple[Panel, ...]:
        view, chosen = self.view, self.view.visible_panels()
        if view.maximised:
            return chosen
        return self.activity.panels(chosen, in_lesson=bool(self.course), presenting=view.presenting)

    def _hides_answer(self) -> bool:
        course = self.course
        if course and course.revealed:
            return False
        return self.activity.hides_answer(bool(course and course.slide.answer and self.on_slide))

    def _with_motion_and_pointer(self, marks: Marks) -> Marks:
        view, player = self.view, self.player
        before, now = player.before.path, player.now.path
        if marks.path == now and len(now) == len(before) + 1:
            marks = marks._replace(arriving=player.phase)
        elif marks.path == now == before[:-1] and before:  # a row leaves as it came, in reverse
            marks = marks._replace(path=before, arriving=1 - player.phase)
        marks = marks._replace(cursor=view.cursor)
        if spot := view.pointed:
            rows, columns = frozenset(spot.rows), frozenset(spot.columns)
            return marks._replace(lit_rows=rows, lit_columns=columns, pointer=spot.cell)
        return marks

    # Time.

    def advance(self, seconds: float, deadline: float) -> bool:
        """Let time pass and work until the deadline. Say whether the picture may have changed."""
        if isinstance(self.dialog, Task):
            with self.reporting():
                self._work_on(self.dialog, deadline)
            return True
        settings, player, solver = self.settings, self.player, self.document.solver
        changed = player.playing or player.progress < 1 or self.document.timeline.busy
        player.drive(self.activity, settings.speed, seconds)
        changed |= self.work(deadline)
        player.animate(self.activity.moment, settings.speed, seconds, settings.reduced_motion)
        self._notice_left -= seconds
        if self._notice_left <= 0:
            self.notice = None
        seen, editor = self._seen, self.lesson_sync.editor
        self._seen = (
            *(self.notice, self.warning, solver.known, solver.working, len(self.cases.answers)),
            *(self.lesson_sync.warning, id(self.course), id(self.dialog)),
            editor and (editor.file.unsaved, editor.index),
            self.homework and self.homework.state(),
        )
        return changed or seen != self._seen

    @property
    def hurrying(self) -> bool:
        """There is work that wants all the time that it can get."""
        return not self.dialog.waiting if isinstance(self.dialog, Task) else self.activity.busy

    @property
    def tracked_files(self) -> list[TrackedFile[Any]]:
        return [*self.lesson_sync.files, *([self.homework.file.tracked] if self.homework else [])]

    def sync_files(self) -> None:
        """Write what is waiting for the open lesson or homework, and take in outside changes."""
        with self.reporting():
            self.lesson_sync.poll()
            if homework := self.homework:
                homework.file.tracked.poll(Runner())  # On the spot, so no click meets a job.
                homework.file.take_in_changes()
                self.dialog = self.dialog or homework.offer()

    def work(self, deadline: float) -> bool:
        """Say whether more is left to do."""
        self.document.timeline.work(deadline)
        busy = self.activity.work(deadline) or self.document.timeline.busy
        shown = Panel.MEMORY in self._panels()
        return self.view.memory.work(self.activity, shown, deadline) or busy

    def settle(self) -> None:
        """Finish all work and motion, for a still picture."""
        while self.work(inf):
            pass
        self.player.animate(self.activity.moment, 1, 0, still=True)

    def give_up_search(self) -> None:
        """Memory has run out. The problem and its undo steps are worth more than any search."""
        self.begin(Watch)
        self.document.forget_searches()
        self.player = Player(self.activity.moment)
        gc.collect()  # a timeline and its trip refer to each other
        self.report(InputError(phrase("window.search_too_large")))

    def pause(self) -> None:
        self.player.pause(self.activity)

    def twin(self, moving: bool) -> "Session":
        """The same view without the pointer. One that is `moving` can step without moving this."""
        twin = copy(self)
        twin.dialog = twin.notice = twin.warning = None
        twin.lesson_sync = LessonSync(twin)
        twin.view = replace(self.view, pointer=None, pointed=None, focus=None)
        twin.player = Player(self.activity.moment)
        if moving:
            twin.document = copy(self.document)
            twin.document.timeline = Timeline(self.document.setup, self.document.timeline.history)
            twin.activity = type(self.activity)(twin.document)
            twin.activity.show(self.activity.as_slide())
        return twin

    def _work_on(self, task: Task, deadline: float) -> None:
        for step in task.steps:
            task.waiting = isinstance(step, Waiting)
            if not isinstance(step, Waiting):
                task.share = step
            if task.waiting or clock.now() > deadline:
                return
        if self.dialog is task:
            self.dialog = None

    # Changing the problem.

    def change(self, setup: Setup, undoable: bool = True, is_edit: bool = False) -> None:
        """Go on to another setup. Any log is left behind, since it was judged on the old one."""
        document, setup = self.document, setup.own_search
        had_log = document.setup.log
        if setup.mistake and not mistakes.small_enough(setup.puzzle.problem):
            setup = setup._replace(mistake=None)
        if setup != document.setup:
            kept_as = document.kept_as if is_edit or setup.puzzle == self.puzzle else None
            snapshot = Snapshot(setup, grain=document.grain, kept_as=kept_as)
            self.restore(snapshot, undoable or bool(had_log))
        if had_log:
            self.tell(phrase("logs.left_behind"))

    def edit(self, puzzle: Puzzle, undoable: bool = True) -> None:
        if puzzle != self.puzzle:
            self.change(self.document.setup._replace(puzzle=puzzle), undoable, is_edit=True)
            self.document.keep()

    def play_log(self, log: JudgedLog, grain: Grain = "node") -> None:
        """From its start, or from its wrong move if it has one. A step by node is one move."""
        setup = self.document.setup._replace(mistake=None, log=log)
        when = START if log.verdict.kind == "ok" else END
        self.restore(Snapshot(setup, when, grain, kept_as=self.document.kept_as))
        self.begin(Watch)

    def load(self, puzzle: Puzzle) -> None:
        """Another problem altogether: a bug is left behind, and the user's choices are kept."""
        if puzzle.name == self.puzzle.name:
            order = self.chosen_order or puzzle.default_order
            self.change(Setup(puzzle, self.document.setup.strategy, order=order))
        else:
            self.change(Setup.usual(puzzle))

    def restore(self, snapshot: Snapshot, undoable: bool = True) -> None:
        before = self.document.setup
        self.document.change(snapshot, undoable)
        self.follow_document(before)

    def follow_document(self, before: Setup) -> None:
        """Start the activity again, on whatever the document now holds."""
        old, view = self.activity, self.view
        ousted = old.needs_own_search and self.document.setup.log
        self.begin(Watch if old.fleeting or ousted else type(old))
        if type(self.activity) is type(old):
            self.activity.take_over_from(old)
        view.selected, view.pointed, view.page = None, None, None
        view.tree_camera, self.notice = TreeCamera(), None
        if before.puzzle.name != self.puzzle.name:
            view.camera, view.cursor = Camera(), None
        elif before.puzzle.settings() != self.puzzle.settings():  # its cell may be gone
            view.cursor = None

    def can_begin(self, activity: type[Activity]) -> bool:
        return self.document.setup.cover in activity.covers

    def begin(self, activity: type[Activity]) -> None:
        self.player.playing = False
        if activity.needs_own_search and self.document.setup.log:
            self.change(self.document.setup)
        old, new = self.activity, activity if self.can_begin(activity) else Watch
        if not new.fleeting:
            self._interrupted = None
        elif not old.fleeting:
            self._interrupted = old
        old.leave()
        self.activity = new(self.document)

    def resume(self) -> None:
        """From a fleeting activity, back to the one before it, just as that was left."""
        interrupted = self._interrupted
        self.begin(Watch)
        self.activity = interrupted or self.activity

    # Scenes and lessons.

    def scene(self) -> Slide:
        """A file holds no log, and a step of the log is no step of our own search."""
        view, numbers = self.view, self.document.numbered
        panels = (view.maximised,) if view.maximised else view.panels
        slide = replace(self.activity.as_slide(), panels=panels, numbers=numbers, code=view.dialect)
        if slide.setup.log and isinstance(self.activity, Watch):
            slide = replace(slide, at=AT_START)
        return replace(slide, setup=slide.setup.own_search)

    def show(self, slide: Slide) -> None:
        untouched = self.course is not None and self.course.slide.setup == self.document.setup
        self.restore(Snapshot(slide.setup, grain=slide.grain), undoable=not untouched)
        self.begin(ACTIVITIES[slide.mode])
        self.activity.show(slide)
        view = self.view
        view.panels, view.maximised, view.camera = slide.panels, None, Camera()
        view.text_scroll, view.cursor, view.presenter = 0, None, Presenter()
        self.document.numbered, view.dialect = slide.numbers, slide.code

    def open_lesson(self, lesson: Lesson, index: int = 0, finished: bool = False) -> None:
        """A `finished` slide is as a clicker leaves it: stepped through, with its answer."""
        slide = lesson.slides[index]
        self.show(replace(slide, at=slide.until) if finished and slide.until else slide)
        revealed = finished and bool(slide.answer)
        self.course = None if lesson.is_scene else Course(lesson, index, revealed)

    def leave_lesson(self) -> None:
        if self.course:
            self.course, self.view.panels = None, USUAL_PANELS
            self.document.numbered, self.view.dialect = False, None

    @property
    def on_slide(self) -> bool:
        """The problem and the activity are still those of the slide."""
        if self.course is None:
            return False
        slide = self.course.slide
        return (slide.setup, slide.mode) == (self.document.setup, self.activity.mode)

    # Telling the user.

    def tell(self, notice: Words) -> None:
        reading_time = len(spell(notice, self.settings.language)) / CHARACTERS_A_SECOND
        self.notice, self._notice_left = notice, max(NOTICE_SECONDS, reading_time)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show an error of this block in a dialog, and its notes in a notice."""
        notes = list[Note]()
        try:
            with notes_to(notes.append):
                yield
        except InputError as error:
            self.report(error)
        self.tell_notes(notes)

    def tell_notes(self, notes: list[Note]) -> None:
        short = [note._replace(file=note.file and Path(note.file).name) for note in notes[:2]]
        said = [note.say(self.settings.language) for note in short]
        if len(notes) > len(said):
            said.append(
                phrase("files.more_notes", count=len(notes) - 2).say(self.settings.language)
            )
        if said:
            self.tell("\n".join(said))

    def report(self, error: InputError, *choices: Choice, title: Words | None = None) -> None:
        text = error.say(self.settings.language)
        self.dialog = Message(title or phrase("files.problem"), text, choices, is_error=True)

    def close_dialog(self) -> None:
        if isinstance(self.dialog, Task) and isinstance(self.dialog.steps, Generator):
            self.dialog.steps.close()
            self.tell(phrase("files.cancelled"))
        self.cases.stop_solving()
        self.dialog = self.view.focus = None
