"""A measure of work that all four solvers share, so that they can be compared."""

from dataclasses import dataclass


@dataclass(slots=True)
class Tally:
    """How often a guess has been weighed against a set of candidates."""

    weighed: int = 0
