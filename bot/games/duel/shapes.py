"""The shapes that pools are dealt in: how many words each of some letters in a row has.

A draft depends on its shape alone, and few shapes favour the second picker, so they are found
ahead of the deal by `python -m benchmarks.draft --shapes`. It keeps those in which duels last
and no simple rule beats the perfect bot. Run it again if the bot's defence changes.
"""

Shape = tuple[int, ...]


def _read(table: str) -> tuple[Shape, ...]:
    return tuple(tuple(map(int, digits)) for digits in table.split())


FIRST_PICKER_WINS = SECOND_PICKER_WINS = _read("232232")
