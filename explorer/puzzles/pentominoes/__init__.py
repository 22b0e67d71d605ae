"""Tile a board with the twelve shapes that five squares can make."""
