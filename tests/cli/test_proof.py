import json
from itertools import combinations

import pytest

from explorer.puzzles.experts.model import Experts
from explorer.solver import proofs

TRIANGLE = Experts(3, ((1, 2), (2, 3), (1, 3))).text()
TRIPLES = Experts(7, tuple(combinations(range(1, 8), 3))).text()
TWO_TRIANGLES = Experts(6, ((1, 2), (2, 3), (1, 3), (4, 5), (5, 6), (4, 6))).text()
APART = "1 3\n1 0 1\n1 2\n"
# Five monsters, each within one 3×3 fireball of its two neighbours only.
RING = "5 5\n0 0 1 0 0\n0 0 0 0 0\n1 0 0 0 1\n0 0 0 0 0\n0 1 0 1 0\n3 3\n"
APART_PROOF = "1 . 1\nNo fireball hits two of the monsters marked 1, so it takes at least 2.\n"


def test_witnesses_are_drawn_on_the_board_with_a_blank_line_between_cases(run):
    assert run("solve --proof", APART * 2) == (0, f"2\n{APART_PROOF}\n2\n{APART_PROOF}", "")


def test_fractions_keep_the_board_in_line(run):
    assert run("solve --proof", RING)[1].splitlines() == [
        "3",
        " .   .  1/2  .   .",
        " .   .   .   .   .",
        "1/2  .   .   .  1/2",
        " .   .   .   .   .",
        " .  1/2  .  1/2  .",
        "No fireball collects more than 1, and the weights add up to 2 1/2, "
        "so it takes at least 3.",
    ]


def test_other_puzzles_name_their_columns(run):
    lines = run("solve --proof --puzzle experts", TRIANGLE)[1].splitlines()
    assert lines[:4] == ["2", "P1: 1/2", "P2: 1/2", "P3: 1/2"]


def test_a_proof_that_falls_short_says_so(run):
    status, out, _ = run("solve --proof --puzzle experts", TWO_TRIANGLES)
    assert status == 0
    assert out.endswith("at least 3 by this count; the search proves 4.\n")
    answer = json.loads(run("solve --proof --puzzle experts --json", TWO_TRIANGLES)[1])
    assert (answer["size"], answer["proof"]["at_least"]) == (4, 3)


@pytest.mark.parametrize("more", ["", "--count", "--show"])
def test_json_gains_the_proof_and_nothing_else(run, more):
    line = f"solve --puzzle experts --json {more}"
    proof = {"weights": dict.fromkeys("1234567", "1/3"), "at_least": 3}
    plain = json.loads(run(line, TRIPLES)[1])
    assert json.loads(run(f"{line} --proof", TRIPLES)[1]) == plain | {"proof": proof}


def test_the_proof_comes_after_the_cover(run):
    assert run("solve --proof --show", APART)[1] == run("solve --show", APART)[1] + APART_PROOF


def test_an_empty_board_and_no_cover(run):
    assert run("solve --proof", "1 1\n0\n1 1")[1] == "0\nThere is nothing to cover.\n"
    empty = json.loads(run("solve --proof --json", "1 1\n0\n1 1")[1])
    assert empty["proof"] == {"weights": {}, "at_least": 0}
    hopeless = Experts(2, ((1,),)).text()
    assert run("solve --proof --puzzle experts", hopeless) == (0, "no solution\n", "")


def test_ctrl_c_during_the_proof_keeps_the_answer(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(proofs, "find_proof", interrupted)
    assert run("solve --proof", APART * 2) == (130, "2\n", "")
