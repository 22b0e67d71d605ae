"""Homework: one student's tasks, in place of the workspace."""
