"""Painting only what has changed gives the pixels of painting everything."""

from random import Random

from explorer.shapes import Box, Rect
from explorer.window.painter import SurfacePainter, pygame


def test_shapes_that_come_go_repeat_and_change_places():
    random, painter = Random(1), SurfacePainter("light", "en", 1)
    colours = ["focus", "path", "prune", "solution"]
    boxes = [
        Box(Rect(n // 2 * 60 + n % 2 * 8, 5, 20, 20), colours[n % 4], radius=6, alpha=0.5)
        for n in range(6)
    ]
    screen, whole = (pygame.Surface((180, 30), 0, 32) for _ in range(2))
    for _ in range(300):
        shapes = [Box(Rect(0, 0, 180, 30), "page"), *random.choices(boxes, k=5)]
        painter.repaint(screen, shapes, intact=True)
        painter.paint(whole, shapes)
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")
