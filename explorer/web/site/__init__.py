"""The builder of the browser version: a folder for any static host, or one file."""
