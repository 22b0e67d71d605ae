"""Values as TOML text, laid out as a teacher would type them."""

from collections.abc import Mapping

from explorer.lessons.slides import storable


def table_text(values: Mapping[str, object], prefix: str = "") -> str:
    """Write a line for each key. A table inside the table gets dotted keys, such as `text.zh`."""
    return "".join(
        table_text(value, f"{prefix}{key}.")
        if isinstance(value, dict)
        else f"{prefix}{key} = {value_text(value)}\n"
        for key, value in values.items()
    )


def value_text(value: object) -> str:
    """Write one value. A text of several lines starts on a line of its own."""
    import tomlkit  # It is slow to import, and most commands write no TOML.

    if not isinstance(value, str):
        return str(tomlkit.item(value).as_string())
    # Only a one-line string can keep "\r\n" apart from "\n".
    if "\n" not in value or "\r" in value:
        return tomlkit.string(storable(value)).as_string()
    # TOML drops a newline that follows the opening quotes. With "x" for it, tomlkit adds none.
    return '"""\n' + tomlkit.string(f"x{storable(value)}", multiline=True).as_string()[4:]
