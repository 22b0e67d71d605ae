"""Splitting a sweep between the two tiers of tests."""

import pytest


def sweep(cases, *quick):
    """Return the cases as parameters, of which only those in `quick` run in the first tier."""
    cases = [*cases]
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if type(case) is tuple else [case]),
            marks=[] if case in quick else [pytest.mark.slow],
        )
        for case in cases
    ]


def quick_sample(cases, every):
    """Parameters of a sweep: one in `every` runs in the first tier, and the rest are slow."""
    return [
        pytest.param(*case, marks=[pytest.mark.slow] if number % every else [])
        for number, case in enumerate(cases)
    ]
