"""Lists are read rightly or asked about, never misread: `python -m benchmarks.composed_lists`.

Each file is composed from a known list, and goes to `!wordlist upload`'s reader and to `solve`'s.
"""

import sys

from benchmarks.report import Figure, report, sized
from tests.support.composed_lists import MISREAD, NOT_OFFERED, TAKEN, outcomes, solved, uploaded

FILES = sized(20_000, 20)
FEWEST_TAKEN = 3 / 4


def main() -> int:
    counts, wrong = outcomes(range(FILES))
    for seed, reader, outcome, text in wrong[:10]:
        print(f"Seed {seed}, {reader}: {outcome}: {text[:200]!r}")
    figures = [Figure("Files", f"{FILES:,}")]
    for name, reader in (("An upload", uploaded), ("`solve`", solved)):
        misread, not_offered = counts[reader][MISREAD], counts[reader][NOT_OFFERED]
        taken = counts[reader][TAKEN] / FILES
        figures += [
            Figure(f"{name}: misread", str(misread), "0", not misread),
            Figure(f"{name}: the list is not offered", str(not_offered), "0", not not_offered),
            Figure(f"{name}: no question", f"{taken:.1%}", "≥ 75%", taken >= FEWEST_TAKEN),
        ]
    return report(figures)


if __name__ == "__main__":
    sys.exit(main())
