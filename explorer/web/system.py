"""The settings follow the system's. A choice of the user's own holds until the system's changes."""

import json
from collections.abc import Sequence

from explorer.session.session import Session
from explorer.web.bridge import Message, as_json
from explorer.words import LANGUAGES


def follow_system(session: Session, system: Message) -> None:
    """Take over each of the system's preferences that is not as it was last seen."""
    now = {
        "theme": "dark" if system["dark"] else "light",
        "reduced_motion": bool(system["reducedMotion"]),
    }
    if "languages" in system:
        now["language"] = _first_known(system["languages"])
    path = session.store.home / "system.json"
    before = json.loads(session.store.read(path) or "{}")
    if changed := {name: value for name, value in now.items() if before.get(name) != value}:
        vars(session.settings).update(changed)
        session.store.write(path, as_json(before | changed))


def _first_known(tags: Sequence[str]) -> str:
    languages = (tag.partition("-")[0].lower() for tag in tags)
    return next((language for language in languages if language in LANGUAGES), "en")
