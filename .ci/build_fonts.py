"""Cuts assets/fonts from Debian's fonts-noto-cjk, fonts-noto-core, fonts-jetbrains-mono and
unicode-data.

    python .ci/build_fonts.py [/usr/share]

pygame has no font fallback, so each file has to hold every character that it may be asked for.
The outlines are TrueType, which PDF writers can embed.
"""

import bz2
import sys
import unicodedata
from collections.abc import Iterable
from itertools import product
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables._g_l_y_f import Glyph

SHARE = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share")
OUT = Path(__file__).parent.parent / "assets" / "fonts"
FIRST_CHINESE = 0x2E80
SPACE, MONO_WIDTH = 270, 600  # in thousandths of an em
BLOCKS = {
    "Latin, with Extended-A and B, IPA, modifiers and accents": (0x20, 0x36F),
    "Greek and Cyrillic": (0x370, 0x45F),
    "raised and lowered letters": (0x1D2C, 0x1DBF),
    "Latin Extended Additional": (0x1E00, 0x1EFF),
    "punctuation, sub- and superscripts, currency": (0x2000, 0x20BF),
    "letterlike symbols, fractions, arrows and operators": (0x2100, 0x22FF),
    "floors and ceilings": (0x2308, 0x230B),
    "angle brackets and long arrows": (0x27E6, 0x27FF),
}
ACCENTS = range(0x300, 0x370)  # the Chinese font's own are placed for its wide characters
STRAYS = "⌘✓✗ⱼ⨯⩽⩾"


def listed_chinese() -> set[int]:
    """GB2312, and the 8,105 characters of the general standard, which has those used in names."""
    pairs = (bytes(pair) for pair in product(range(0xA1, 0xF8), range(0xA1, 0xFF)))
    codes = {ord(c) for pair in pairs for c in pair.decode("gb2312", "ignore")}
    with bz2.open(SHARE / "unicode/Unihan_OtherMappings.txt.bz2", "rt", encoding="utf-8") as lines:
        return codes | {int(line.split()[0][2:], 16) for line in lines if "\tkTGH\t" in line}


def wanted() -> set[int]:
    blocks = (code for first, last in BLOCKS.values() for code in range(first, last + 1))
    codes = {*blocks, *map(ord, STRAYS), *listed_chinese()}
    return {code for code in codes if code < 0x10000 and unicodedata.category(chr(code))[0] != "C"}


def outline(font: TTFont, name: str, transform: tuple[float, ...] = (1, 0, 0, 1, 0, 0)) -> Glyph:
    glyphs, pen = font.getGlyphSet(), TTGlyphPen(None)
    glyphs[name].draw(recording := DecomposingRecordingPen(glyphs))
    curves = Cu2QuPen(pen, 1, reverse_direction="CFF " in font)
    recording.replay(TransformPen(curves, transform))
    glyph = pen.glyph()
    glyph.recalcBounds(None)
    return glyph


def cut(font: TTFont, codes: Iterable[int], features: list[str]) -> TTFont:
    subsetter = subset.Subsetter(subset.Options(layout_features=features, notdef_outline=True))
    subsetter.options.drop_tables += ["BASE", "VORG", "vhea", "vmtx"]
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    return font


def as_truetype(font: TTFont) -> TTFont:
    glyphs = {name: outline(font, name) for name in font.getGlyphOrder()}
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    for name, glyph in glyphs.items():
        font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
    return font


def borrow(font: TTFont, codes: Iterable[int], lenders: list[TTFont], mono: bool = False) -> None:
    """Take each character from the first font that has it."""
    mapping, lent = dict(font.getBestCmap()), [(f, f.getBestCmap()) for f in lenders]
    order = [*font.getGlyphOrder()]
    for code in sorted(codes):
        if found := next(((f, names[code]) for f, names in lent if code in names), None):
            (lender, source), name = found, f"lent{code:04X}"
            own = lender["hmtx"][source][0]
            width = MONO_WIDTH if mono and own else own
            scale = min(width / own, 1) if own else 1
            glyph = outline(lender, source, (scale, 0, 0, 1, (width - own * scale) / 2, 0))
            font["glyf"].glyphs[name], font["hmtx"][name] = glyph, (width, glyph.xMin)
            mapping[code] = name
            order.append(name)
    font.setGlyphOrder(order)
    FontBuilder(font=font).setupCharacterMap(mapping)


def build(weight: str, codes: set[int]) -> set[int]:
    noto = SHARE / "fonts/truetype/noto"
    names = f"Sans-{weight}", "SansMath-Regular", "SansSymbols-Regular", "SansSymbols2-Regular"
    lenders = [TTFont(noto / f"Noto{name}.ttf") for name in names]

    def sans(codes: set[int], narrow: str) -> TTFont:
        font = TTFont(SHARE / f"fonts/opentype/noto/NotoSansCJK-{weight}.ttc", fontNumber=2)
        as_truetype(cut(font, codes - {*map(ord, narrow), *ACCENTS}, ["kern"]))
        borrow(font, codes - font.getBestCmap().keys(), lenders)
        font["hmtx"][font.getBestCmap()[ord(" ")]] = SPACE, 0
        return font

    # The Chinese font's own quotation marks are a whole em wide.
    latin = sans({code for code in codes if code < FIRST_CHINESE}, narrow="‘’“”·…")
    whole = sans(codes, narrow="")
    mono = TTFont(SHARE / f"fonts/truetype/jetbrains-mono/JetBrainsMono-{weight}.ttf")
    cut(mono, latin.getBestCmap(), [])
    borrow(mono, latin.getBestCmap().keys() - mono.getBestCmap().keys(), [latin], mono=True)
    for name, font in ("NotoSansSC-Latin", latin), ("NotoSansSC", whole), ("JetBrainsMono", mono):
        font.recalcTimestamp = False
        font.save(OUT / f"{name}-{weight}.ttf")
    return set(whole.getBestCmap())


if __name__ == "__main__":
    regular, bold = (build(weight, wanted()) for weight in ("Regular", "Bold"))
    (OUT / "characters.txt").write_text("".join(map(chr, sorted(regular & bold))) + "\n", "utf-8")
