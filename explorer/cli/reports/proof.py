"""What `solve --proof` adds to an answer."""

from fractions import Fraction

from explorer.puzzles.puzzle import Puzzle
from explorer.solver.proofs import Proof
from explorer.words import has, phrase


def proof_fields(proof: Proof) -> dict[str, object]:
    weights = {str(column): str(weight) for column, weight in proof.weights}
    return {"weights": weights, "at_least": proof.at_least}


def proof_text(proof: Proof, puzzle: Puzzle, size: int, language: str) -> str:
    """Return the weights and what they prove. It says so if that is below the minimum, `size`."""
    if not size:
        return phrase("cli.proof_nothing").say(language)
    key = "cli.proof_witnesses" if proof.by_witnesses else "cli.proof_fractions"
    if has(own := f"{key}_{puzzle.name}"):
        key = own
    lines = [
        puzzle.show_weights({column: str(weight) for column, weight in proof.weights}),
        phrase(key, total=_mixed_number(proof.total), least=proof.at_least).say(language),
    ]
    if proof.at_least < size:
        lines.append(phrase("cli.proof_short", least=proof.at_least, size=size).say(language))
    return "\n".join(filter(None, lines))


def _mixed_number(number: Fraction) -> str:
    """Write a fraction as 20 1/2 and not 41/2, to make plain what it rounds up to."""
    return " ".join(str(part) for part in divmod(number, 1) if part)
