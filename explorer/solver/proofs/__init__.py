"""Proofs that no cover is smaller: weights on the columns, of which no row collects more than 1.

A *witness* is a column of weight 1. Other weights are fractions with one denominator, and are
kept as whole numbers of *units*: with the denominator 3, a weight of 2/3 is 2 units. Start reading
at `proof.py`, and then `prover.py`.
"""

from explorer.solver.proofs.proof import Proof
from explorer.solver.proofs.prover import find_proof

__all__ = ["Proof", "find_proof"]
