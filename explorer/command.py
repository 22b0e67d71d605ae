"""What a key, a button or a menu asks for. Each screen of session/ lists its own."""

from dataclasses import dataclass
from typing import ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Command:
    """A plain value: each subclass is a frozen dataclass, whose fields are its arguments."""

    repeats: ClassVar[bool] = False  # while its key or its button is held down

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)
