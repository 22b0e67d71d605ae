"""Exploring: a problem, the search on it, and the activities that teach it."""
