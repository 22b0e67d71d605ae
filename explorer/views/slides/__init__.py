"""A lesson's slides, in the window and on a projector."""
