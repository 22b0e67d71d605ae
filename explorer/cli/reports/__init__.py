"""The longer texts that commands print."""
