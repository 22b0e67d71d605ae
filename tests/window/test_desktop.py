import pytest

from explorer.window.desktop import place, pygame
from explorer.window.sdl import usable_area
from explorer.window.window import start_display


@pytest.mark.parametrize(
    ("usable", "wanted", "placement"),
    [
        ((0, 0, 1280, 672), None, ((0, 32), (1280, 640), (1024, 600))),  # 1920×1080 at 150%
        ((0, 0, 1280, 672), (1920, 1080), ((0, 32), (1280, 640), (1024, 600))),
        ((0, 0, 1093, 574), None, ((0, 32), (1093, 542), (1024, 542))),  # 1366×768 at 125%
        ((0, 0, 1920, 1032), None, ((240, 82), (1440, 900), (1024, 600))),
        ((60, 0, 1860, 1080), (64, 64), ((478, 256), (1024, 600), (1024, 600))),
    ],
)
def test_the_window_and_its_title_bar_lie_on_the_usable_screen(usable, wanted, placement):
    assert place(pygame.Rect(usable), wanted) == placement


def test_sdl_is_asked_for_the_usable_screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    start_display()
    assert usable_area() == pygame.Rect(0, 0, 1024, 768)
    pygame.display.quit()
