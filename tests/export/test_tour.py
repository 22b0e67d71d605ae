"""`trace --tour` and `render --tour`."""

import json

import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

from explorer.cli import main


def chapters(capsys, *arguments):
    assert main(["trace", "--tour", "--json", *arguments]) == 0
    return [*map(json.loads, capsys.readouterr().out.splitlines())]


def test_the_last_chapter_ends_on_the_last_step_of_the_trace(capsys):
    *_, last = chapters(capsys, "--example", "camp")
    main(["trace", "--example", "camp", "--grain", "link"])
    steps = len(capsys.readouterr().out.splitlines())
    assert [*last] == ["chapter", "from", "to", "seconds", "text"]
    assert (last["chapter"], last["to"]) == ("end", steps)


def test_a_pdf_has_a_page_for_each_chapter(tmp_path, capsys):
    told, path = chapters(capsys, "--example", "knuth"), tmp_path / "tour.pdf"
    assert main(["render", "--tour", "--example", "knuth", "-o", str(path)]) == 0
    pages = [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
    assert all(chapter["text"] in page for chapter, page in zip(told, pages, strict=True))


@pytest.mark.slow
def test_a_gif_lasts_as_long_as_the_tour(tmp_path, capsys):
    told, path = chapters(capsys, "--example", "camp"), tmp_path / "tour.gif"
    assert (
        main(["render", "--tour", "--example", "camp", "--size", "1024x600", "-o", str(path)]) == 0
    )
    with Image.open(path) as gif:
        lasts = sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) / 1000
    assert lasts == pytest.approx(sum(chapter["seconds"] for chapter in told), abs=2)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["-o", "a.png"], ".gif or .pdf"), (["-o", "a.gif", "--at", "3"], "--at")],
)
def test_what_a_tour_cannot_do_is_refused(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["render", "--tour", *arguments]) == 2
    assert cause in capsys.readouterr().err
