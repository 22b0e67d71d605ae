"""These actions move between the chapters of the tour, and on to another tour."""

from explorer.controls.actions.dispatch import carry_out, exploring
from explorer.session.explore.commands.changing import SetStrategy
from explorer.session.explore.commands.playing import GoToChapter, TourStrategy
from explorer.session.session import Session

_JUST_BEGUN = 1.5  # For so many seconds, going back goes to the chapter before.


@exploring
def go_to_chapter(command: GoToChapter, session: Session) -> None:
    if guide := session.guide:
        guide.go_to_chapter(command.number)


@exploring
def tour_strategy(command: TourStrategy, session: Session) -> None:
    carry_out(SetStrategy(command.name), session)
    session.workspace.player.play()


def turn_chapter(session: Session, by: int) -> None:
    """Skip to the next chapter, or play this one again. At its very start, go back one."""
    if (guide := session.guide) and (tour := guide.state()):
        again = by < 0 and tour.seconds > _JUST_BEGUN
        guide.go_to_chapter(tour.number + (0 if again else by))
