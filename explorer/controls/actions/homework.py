"""Doing a homework, and what the other commands mean while one is open."""

from contextlib import suppress
from pathlib import Path

from explorer.command import Command
from explorer.controls.actions.dispatch import carry_out
from explorer.controls.actions.picking import ask_where_to_write
from explorer.errors import InputError
from explorer.marking.homework.decisions import Move
from explorer.session import commands
from explorer.session.commands import Choice
from explorer.session.dialogs import Message, Prompt
from explorer.session.homework import (
    AskHomeworkFile,
    BeginSearch,
    ChooseTask,
    Decide,
    GoOn,
    Homework,
    InHomework,
    LeaveHomework,
    MoveHomework,
    PointOut,
    StartTaskOver,
    UseAnswers,
)
from explorer.session.homework_file import HomeworkFile
from explorer.session.session import Session
from explorer.words import Phrase, phrase

_AS_USUAL = (
    *(InHomework, commands.Quit, commands.AskOpen, commands.OpenFile),
    *(commands.Accept, commands.Close, commands.PickFile, commands.ScrollList),
    *(commands.ToggleTheme, commands.ToggleLanguage, commands.ChangeTextSize),
)
_ONWARD = commands.Play(), commands.Step(1), commands.Click(1)


def in_homework(command: Command, homework: Homework, session: Session) -> None:
    """Any other command would work, unseen, on the problem that lies under the homework."""
    if isinstance(command, commands.Escape):
        session.close_dialog()
    elif isinstance(command, _AS_USUAL) or isinstance(session.dialog, Prompt):
        carry_out(command, session)
    elif command in _ONWARD:
        carry_out(GoOn(), session)
    elif isinstance(command, commands.AskSave):
        carry_out(AskHomeworkFile(), session)
    elif isinstance(command, commands.Undo) and homework.task != "search":
        homework.take_back()
    else:
        session.tell(phrase("homework.window.hidden"))


@carry_out.register
def work(command: InHomework, session: Session) -> None:
    if not (homework := session.homework):
        return
    session.notice = None
    match command:
        case ChooseTask(task):
            homework.choose(task)
        case PointOut():
            if _hits_nothing(command, homework):
                session.tell(phrase("homework.window.hits_nothing"))
            homework.point_out(command)
        case Decide(move):
            homework.decide(move)
        case BeginSearch(move):
            session.close_dialog()
            if not homework.file.answers.search:
                homework.decide(move, agreed=True)
        case GoOn():
            homework.judging = False
        case StartTaskOver():
            homework.take_back(None)
        case AskHomeworkFile():
            title, hint = phrase("homework.window.save_as"), phrase("homework.window.save_hint")
            if homework.file.path.parent.is_dir():
                session.folder = homework.file.path.parent
            ask_where_to_write(session, title, hint, homework.file.path.name, MoveHomework)
        case MoveHomework(path):
            homework.file.save_as(path)
            session.settings.homework = str(homework.file.path)
        case UseAnswers(answers):
            homework.file.swap_for(answers)
        case LeaveHomework(anyway):
            if leave_homework(session, anyway) and not anyway:
                session.tell(phrase("homework.window.left", name=homework.file.path.name))
    if homework.held:
        session.dialog, homework.held = _before_search(homework.file, homework.held), None


def _hits_nothing(click: PointOut, homework: Homework) -> bool:
    state = homework.state()
    asked = state.task == "search" and state.wants_row and click.cell is not None
    return asked and not state.assignment.setup.puzzle.row_at(click.cell)


def _before_search(file: HomeworkFile, move: Move) -> Message:
    """It says what is unfinished, but not whether an answer is the best."""
    problem, (cover, proof, _) = file.assignment.problem, file.answers
    unfinished = {1: set(problem.primary) - problem.covered_by(cover), 2: not proof}
    numbers = "".join(f"_{number}" for number, lacking in unfinished.items() if lacking)
    standing = phrase(f"homework.window.unfinished{numbers}") if numbers else ""
    text = phrase("homework.window.makes_final", standing=standing)
    choices = (Choice(phrase("homework.window.begin_search"), BeginSearch(move)),)
    return Message(phrase("homework.window.makes_final_title"), text, choices)


def open_homework(session: Session, file: HomeworkFile) -> None:
    session.pause()
    session.homework, session.settings.homework = Homework(file), str(file.path)
    view, session.notice = session.view, None
    view.presenting = view.blank = False
    view.cursor = view.focus = view.pointed = None


def resume_homework(session: Session) -> None:
    """The one that was open when the window was closed, if it is still there."""
    if path := session.settings.homework:
        session.settings.homework = ""
        with suppress(InputError):
            open_homework(session, HomeworkFile(session.store, Path(path)))


def leave_homework(session: Session, anyway: bool = False) -> bool:
    """Say whether none is open now. The user is asked first if the file lacks some answers."""
    if not anyway and (warning := unsaved_homework(session, "unsaved")):
        choices = (
            Choice(phrase("homework.window.save_as"), AskHomeworkFile()),
            Choice(phrase("homework.window.leave_anyway"), LeaveHomework(anyway=True)),
        )
        session.dialog = Message(phrase("homework.window.unsaved_title"), warning, choices, True)
        return False
    session.homework, session.settings.homework, session.view.pointed = None, "", None
    return True


def unsaved_homework(session: Session, key: str = "unsaved_at_exit") -> Phrase | None:
    """Try once more, and say what is wrong if the file still lacks some answers."""
    if session.homework:
        file = session.homework.file
        file.catch_up()
        if file.failure:
            key = "unsaved" if file.tracked.at_risk else key
            return phrase(f"homework.window.{key}", name=file.path.name, cause=file.failure)
    return None
