"""The lesson editor, which takes the place of a slide's card."""
