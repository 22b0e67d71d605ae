"""Only the window can read the clipboard, so this one runs its loop on SDL's dummy screen."""

from explorer.window import clipboard
from explorer.window.app import App, pygame, start_display


def test_a_paste_reaches_the_prompt_before_an_enter_of_the_same_frame(knuth, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(clipboard, "paste", lambda: "12")
    start_display()
    app = App(knuth.keys("g").session, (1024, 700))
    try:
        for key, mod in (pygame.K_v, pygame.KMOD_CTRL), (pygame.K_RETURN, 0):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=0))
        app.frame(0)
    finally:
        app.close()
        pygame.display.quit()
    assert (knuth.wait().session.dialog, knuth.session.activity.position) == (None, 12)
