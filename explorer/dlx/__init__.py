"""The search you watch. docs/algorithms.md gives an order to read it in."""
