"""The lesson editor, and keeping the open lesson and its file alike."""
