"""State in, shapes out."""
