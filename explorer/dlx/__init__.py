"""The search that is animated. docs/algorithms.md gives an order to read it in."""
