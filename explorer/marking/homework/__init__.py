"""Homework: a problem for each student, the file that holds it, and its marks."""
