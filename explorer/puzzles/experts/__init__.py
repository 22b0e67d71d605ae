"""Hire the fewest experts so that every problem has someone who can solve it."""
