from io import BytesIO

import pytest
from pypdf import PdfReader

from explorer.export.pdf_file import A4, Page, measure, write_pdf
from explorer.export.pdf_paths import operators
from explorer.export.svg import icons, palette
from explorer.shapes import Bitmap, Box, Icon, Layer, Rect, Text
from explorer.views.text.style import Style

SQUARE = Rect(10, 20, 40, 40)


def pdf(*pages):
    file = BytesIO()
    done = [*write_pdf(file, iter(pages), palette("light"), Style("en", measure), "题目")]
    assert done == [*range(1, len(pages) + 1)]
    return PdfReader(file)


def operands(page, operator):
    return [values for values, name in page.get_contents().operations if name == operator]


@pytest.mark.parametrize("font", ["regular", "bold", "code", "code-bold"])
def test_text_comes_back_from_fonts_that_are_embedded_in_part(font):
    lines = ["(Erdős) \\ S ⊆ U, ⌈α⌉", "舞蹈链 x₁"]
    shapes = [Text(9, 30 * n + 30, line, 12, font=font) for n, line in enumerate(lines)]
    [page] = pdf(Page(shapes, A4)).pages
    assert page.extract_text().split("\n")[:2] == lines
    for face in page["/Resources"]["/Font"].values():
        assert len(face.get_object()["/FontDescriptor"]["/FontFile2"].get_data()) < 30_000


def test_pages_have_their_sizes_and_their_bookmarks():
    reader = pdf(Page([], A4), Page([], SQUARE, "第二", scale=2))
    assert [*map(float, reader.pages[1].mediabox)] == [0, 0, 80, 80]
    assert operands(reader.pages[1], b"cm")[-1] == [2, 0, 0, -2, -20, 120]
    [entry] = reader.outline
    assert (entry.title, reader.get_destination_page_number(entry)) == ("第二", 1)
    assert reader.metadata.title == "题目"


def test_every_icon_is_stored_once_however_often_it_is_drawn():
    shapes = [Icon(SQUARE.moved(n, 0), name) for name in icons() for n in range(3)]
    pages = pdf(Page(shapes, A4), Page(shapes, A4)).pages
    stored = {form.idnum for page in pages for form in page["/Resources"]["/XObject"].values()}
    assert (len(stored), len(operands(pages[1], b"Do"))) == (len(icons()), len(shapes))


def test_a_layer_clips_a_faded_box_is_faded_and_a_bitmap_is_rectangles():
    bitmap = Bitmap(SQUARE, 4, bytes([0, 1, 1, 0, 0, 0, 0, 1]), ("cell", "ink"), see_through=True)
    layer = Layer("", Rect(1, 2, 3, 4), None, [bitmap, Box(SQUARE, "ink", radius=3, alpha=0.25)])
    [page] = pdf(Page([layer], A4)).pages
    assert operands(page, b"re") == [[1, 2, 3, 4], [20, 20, 20, 20], [40, 40, 10, 20]]
    assert (len(operands(page, b"W")), len(page.images)) == (1, 0)
    assert {"/ca": 0.25} in page["/Resources"]["/ExtGState"].values()


def test_a_path_is_followed_through_its_short_forms():
    drawn, _ = operators('<path fill="#ff0000" d="M1 2 3 4h2V0Q8 3 5 6Zl1 1"/>')
    assert drawn == "1.000 0.000 0.000 rg 1 2 m 3 4 l 5 4 l 5 0 l 7 2 7 4 5 6 c h 2 3 l f"
