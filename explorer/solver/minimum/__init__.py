"""Minimum covers, by branch and bound. Start reading at `one_cover.py`.

Throughout this package, `left` is the set of columns still to cover, and `live` is the set of
rows still allowed. Both are bitsets, so the pair describes a subproblem without copying the
matrix. A *region* is a part of a subproblem that shares no row with the rest, and so can be solved
alone. A *budget* is the most rows that a cover may have.
"""
