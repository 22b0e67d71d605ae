"""The QR code, as it is painted, is read by a decoder that shares no code with its encoder."""

from io import BytesIO
from random import Random

import pytest
import zxingcpp
from PIL import Image, ImageFilter

from explorer.session.dialogs import SharedLink
from explorer.session.explore.commands.files import Share
from explorer.session.framing import frame_of
from explorer.session.qr_code import qr_code
from explorer.views.screen import Canvas
from explorer.window.painter import GRAPHICS
from tests.sessions import do, session_on

SITE = "https://example.org/dlx/"


def scanned(session, size):
    picture = Canvas(size, GRAPHICS.measurer).draw(frame_of(session), 0)
    painter = GRAPHICS.painter(session.settings.theme, "en", picture.zoom)
    screenshot = Image.open(BytesIO(painter.png(picture.shapes, size))).convert("L")
    return [
        found.text
        for found in zxingcpp.read_barcodes(screenshot.filter(ImageFilter.GaussianBlur(0.8)))
    ]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (844, 390)])
def test_the_code_holds_the_link_that_was_copied(size, theme):
    session = session_on("heart")
    session.settings.site, session.settings.theme = SITE, theme
    [copied] = do(session, Share()).requests
    assert scanned(session, size) == [copied.text]


def test_the_finest_code_can_be_read_from_a_small_projector():
    letters = "".join(Random(1).choices("ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", k=2130))
    address, session = f"{SITE}#scene=1.2130.{letters}", session_on("heart")
    assert qr_code(address + 50 * "A") is None
    session.dialog = SharedLink(address, qr_code(address), (), None)
    assert scanned(session, (1280, 720)) == [address]
