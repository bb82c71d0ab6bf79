"""Small look-alike boards, cheap enough to draw by the hundred."""

from collections.abc import Iterator, Sequence
from random import Random

from bot.games.secret.deal import deal_alike
from bot.games.secret.table import MatchTable

FAMILY = 24
BOARDS_A_FAMILY = 60


def boards(words: Sequence[str], sizes: Sequence[int], rng: Random) -> Iterator[MatchTable]:
    """Endless boards. Finding look-alikes is the slow part, so one family supplies many."""
    while True:
        family = deal_alike(words, FAMILY, rng).position.board
        for _ in range(BOARDS_A_FAMILY):
            yield MatchTable(rng.sample(family, rng.choice(sizes)))
