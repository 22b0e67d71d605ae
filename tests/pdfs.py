"""Reading PDFs back, with a library that has nothing in common with the one that writes them."""

from pypdf import PdfReader


def texts(path):
    """Of each page."""
    return [page.extract_text() for page in PdfReader(path).pages]


def squeezed(text):
    """Without white space, which depends on where the lines break."""
    return "".join(text.split())
