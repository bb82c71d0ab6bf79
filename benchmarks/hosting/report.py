"""Figures beside their targets, as a Markdown table."""

from collections.abc import Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool = True


def report(figures: Sequence[Figure]) -> int:
    """Print the table, and return the exit status: 1 if a target was missed."""
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for measure, result, target, met in figures:
        print(f"| {measure} | {result} | {target} | {target and ('yes' if met else 'NO')} |")
    return 0 if all(figure.met for figure in figures) else 1
