"""The licences of all that a site holds."""

from importlib import metadata

from explorer.assets import ASSETS
from explorer.web.site import program, pyodide

LICENCES = "licences.txt"


def licences() -> str:
    """Return one text with each licence under the name of what it covers."""
    texts = {}
    # Pyodide's package holds no licence, so those of its parts are kept here.
    for path in sorted((ASSETS / "licences").glob("*.txt")):
        title, _, text = path.read_text(encoding="utf-8").partition("\n")
        texts[title.format(version=pyodide.VERSION)] = text
    for name in program.LIBRARIES:
        library = metadata.distribution(name)
        texts[f"{name} {library.version}"] = "\n".join(
            file.read_text(encoding="utf-8")
            for file in library.files or ()
            if file.parts[0].endswith(".dist-info") and file.name.upper().startswith("LICEN")
        )
    for path in sorted((ASSETS / "fonts").glob("LICENSE-*.txt")):
        font = path.stem.removeprefix("LICENSE-")
        texts[f"The font {font}"] = path.read_text(encoding="utf-8")
    parts = [f"{'=' * 78}\n{title}\n{'=' * 78}\n\n{text.strip()}" for title, text in texts.items()]
    return "\n\n".join(["DLX Explorer in the browser is built on these works.", *parts]) + "\n"
