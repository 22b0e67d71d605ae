"""Changing a lesson file, and leaving the rest of it as the teacher wrote it."""
