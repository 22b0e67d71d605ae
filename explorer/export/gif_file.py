"""An animated GIF, written frame by frame, so that its length costs no memory."""

from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops, ImageColor

from explorer.export.svg import Palette


class GifWriter:
    def __init__(self, file: BinaryIO, colours: Palette) -> None:
        self._file, self._palette = file, _palette(colours)
        self._last: Image.Image | None = None

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        """Only the rectangle that has changed is stored."""
        whole = 0, 0, *frame.size
        changed = ImageChops.difference(frame, self._last).getbbox() if self._last else whole
        box = changed or (0, 0, 1, 1)
        indexed = frame.crop(box).quantize(palette=self._palette, dither=Image.Dither.NONE)
        if self._last is None:
            header, _ = GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})
            self._file.writelines(header)
        self._file.writelines(
            GifImagePlugin.getdata(indexed, box[:2], duration=milliseconds, disposal=1)
        )
        self._last = frame

    def finish(self) -> None:
        self._file.write(b";")


def _palette(colours: Palette) -> Image.Image:
    """The theme's colours, and the blends with the surfaces under them that smooth edges make."""
    rgb: dict[str, tuple[int, ...]] = {
        name: ImageColor.getrgb(value) for name, value in colours.items()
    }
    blends = [(name, "panel", 2) for name in rgb if name.startswith("piece")]
    blends += [(name, "panel", 14) for name in ("ink", "node")]
    for name in ("focus", "path", "prune", "solution", "error", "hover"):
        blends += [(name, "panel", 10), (name, f"{name}_soft", 6), (name, "cell", 7)]
    blends += [("link", "panel", 8), ("ink", "page", 8)]
    entries = dict.fromkeys(rgb.values())
    for front, back, steps in blends:
        for step in range(1, steps):
            pairs = zip(rgb[front], rgb[back], strict=True)
            entries[tuple(a + (b - a) * step // steps for a, b in pairs)] = None
    image = Image.new("P", (1, 1))
    image.putpalette([channel for colour in [*entries][:256] for channel in colour])
    return image
