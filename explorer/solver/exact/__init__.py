"""Exact covers, by Knuth's Algorithm X. Start reading at `covers.py`."""
