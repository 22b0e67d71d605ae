"""Finding a small input that a program gets wrong, by comparing it with the fast solver."""
