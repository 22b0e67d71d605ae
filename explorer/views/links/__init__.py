"""The links panel: the real pointers close up, or the whole matrix from afar."""
