"""The search tree: whole while it fits, and otherwise the current path with the rest folded."""
