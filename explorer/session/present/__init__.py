"""Presenting: the workspace on a projector, with a pen and a lock on the problem."""
