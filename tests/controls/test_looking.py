from explorer.controls.actions import run
from explorer.dlx.links import ROOT
from explorer.session import commands
from explorer.session.explore.commands import looking, playing
from explorer.session.explore.commands.menus import OpenMenu
from tests.screens import User
from tests.sessions import do, session_on


def test_escape_leaves_one_thing_at_a_time_and_never_quits(user):
    session, view = user.session, user.session.workspace.view
    user.keys("f5", "shift+1", "f2", "space", "e", "?")

    def open_things():
        things = (
            session.dialog,
            session.input.cursor,
            session.unlocked,
            session.workspace.player.playing,
        )
        return [*map(bool, things), bool(view.maximised), bool(session.presenter)]

    for left in range(7):
        assert open_things() == [False] * left + [True] * (6 - left)
        user.keys("escape")
    assert (session.requests, session.notices.notice) == ([], None)


def test_escape_lets_go_of_the_root_before_it_pauses(user):
    session = user.keys("space", "shift+right", "escape").session
    assert (session.workspace.view.selected, session.workspace.player.playing) == (None, True)


def test_walking_starts_at_the_root_and_follows_its_pointers(knuth):
    ways = "right", "right", "left", "left"
    assert [knuth.keys(f"shift+{way}").session.workspace.view.selected for way in ways] == [
        ROOT,
        1,
        ROOT,
        7,
    ]


def test_panning_stops_the_camera_following_until_it_is_asked_to(knuth):
    assert not knuth.keys("ctrl+right").session.workspace.view.camera.following
    assert knuth.keys("f").session.workspace.view.camera.following


def test_the_settings_of_appearance_go_there_and_back(user):
    settings = user.session.settings
    for key, expected in (
        ("ctrl++", ("dark", "zh", True, 1.15)),
        ("ctrl+-", ("light", "en", False, 1)),
    ):
        do(user.keys("d", "z", key).session, looking.ToggleMotion())
        now = settings.theme, settings.language, settings.reduced_motion, settings.text_size
        assert now == expected


def test_zooming_goes_both_ways(knuth):
    session = knuth.session
    session.workspace.view.camera = session.workspace.view.camera._replace(zoom=1)
    assert do(session, looking.Zoom(-1)).workspace.view.camera.zoom < 1
    assert do(session, looking.Zoom(1), looking.Zoom(1)).workspace.view.camera.zoom > 1


def test_presenting_puts_away_the_cursor_and_the_focus(user):
    assert user.keys("e", "f5").session.input.cursor is None
    assert user.keys("f5", "tab", "f5").session.input.focus is None


def test_escape_gives_up_a_trip(user):
    run(user.session, playing.ToEnd())
    run(user.session, commands.Escape())
    assert not user.wait().session.activity.at_end


def test_with_numbers_a_column_goes_by_its_number_in_every_panel_and_the_search_stays():
    session = session_on("six-by-six", playing.SetGrain("cover"), playing.GoTo(4))
    user, moment = User(session), session.activity.moment
    column = moment.event.column
    letter = session.puzzle.column_label(column)
    assert all(letter in user.texts(layer) for layer in ("board", "links", "tree"))
    user.click(command=OpenMenu("view")).click(command=looking.ToggleNumbers())
    assert session.activity.moment is moment and not session.document.undos
    assert letter not in user.texts() and str(column) in user.texts("tree")
    assert f"kills monster {column}," in " ".join(user.texts())
    assert session.workspace.scene().numbers and not session.workspace.scene().setup.puzzle.numbered
