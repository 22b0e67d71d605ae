"""Which medium a screen is, from its size and from the web page that it may be in."""

from explorer.controls.keys import BROWSERS_KEYS
from explorer.session.frame import Frame
from explorer.views.layout import SMALLEST
from explorer.views.text.medium import DESK, PROJECTOR, Medium

_ROOMY = 600, 450  # A screen that is narrower or lower than this has to be compact.


def medium_for(frame: Frame, width: float, height: float) -> Medium:
    """Choose the medium. With no page, only the shape of a phone or a tablet says that it is one.

    Any other small picture is the desk in miniature, which is what a figure of the window wants.
    """
    page, small = frame.appearance.page, width < SMALLEST[0] or height < SMALLEST[1]
    lost_keys = BROWSERS_KEYS if page else frozenset()
    if frame.presenting:
        return PROJECTOR._replace(touch=bool(page and page.touch), lost_keys=lost_keys)
    handheld = width < SMALLEST[0] and (height > width or 2 * height < width)
    touch, embedded = (page.touch, page.embedded) if page else (handheld, False)
    if not (touch or embedded or (page and small)):
        return DESK._replace(lost_keys=lost_keys)
    compact = width < _ROOMY[0] or height < _ROOMY[1]
    return Medium(
        toolbar=not embedded,
        editing=not (embedded or (compact and frame.course)),
        folded=True,
        compact=compact,
        touch=touch,
        lost_keys=lost_keys,
    )
