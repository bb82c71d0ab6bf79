"""How a round is kept in a match."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random, SystemRandom

from bot.db.records import Match
from bot.games.secret.deal import LEVELS, deal_alike
from bot.games.secret.rules import Clue, Position, Round, matches
from bot.matches.setup import Setup
from data import secret_words

GAME = "secret"
ROUND = "secret"
"""The key of the solo and co-op modes."""


@dataclass(frozen=True, kw_only=True)
class RoundSetup(Setup):
    level: str
    board: Sequence[str]
    secret: str = field(repr=False)
    own_words: bool = False
    """It was dealt from the server's own list."""
    given: int | None = None
    """For another try at a round: how many of its guesses were made for the player."""


def setup_of(dealt: Round, level: str, *, own_words: bool = False) -> RoundSetup:
    board = dealt.position.board
    return RoundSetup(level=level, board=board, secret=dealt.secret, own_words=own_words)


async def deal_bundled(level: str, language: str, rng: Random | None = None) -> RoundSetup:
    """Deal a round from the bot's own words."""
    words = secret_words(language)
    dealt = await asyncio.to_thread(deal_alike, words, LEVELS[level], rng or SystemRandom())
    return replace(setup_of(dealt, level), language=language)


def replay(match: Match) -> Round:
    """Return a match's round, with its guesses made."""
    setup = RoundSetup.of(match)
    clues = tuple(Clue(move.word, matches(move.word, setup.secret)) for move in match.moves)
    return Round(Position(tuple(setup.board), clues), setup.secret)
