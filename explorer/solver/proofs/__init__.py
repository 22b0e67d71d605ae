"""Why not fewer? Weights on the columns that show, without a search, how many rows it takes."""

from explorer.solver.proofs.proof import Proof
from explorer.solver.proofs.prover import find_proof

__all__ = ["Proof", "find_proof"]
