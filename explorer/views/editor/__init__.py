"""The lesson editor, in the place of the card."""
