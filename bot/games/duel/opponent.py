"""The bot as a player."""

from collections.abc import Callable
from random import Random
from statistics import fmean

from bot.games.duel.advice import advise
from bot.games.duel.draft import Game
from bot.games.duel.rules import Duel, Side

LEVELS = ("easy", "medium", "perfect")

# How often each level moves with intent; its other moves are random. Random moves alone would
# not make an easy level, as they hold a beginner to half the games.
EASY_MERCY = 0.9
MEDIUM_CARE = 0.6
_DEALS_COMPARED = 7


def choose(game: Game, level: str, rng: Random) -> str:
    """Return the bot's move in an unfinished game, at either stage."""
    if level not in LEVELS:
        raise ValueError(f"unknown level: {level!r}")
    if level == "easy" and rng.random() < EASY_MERCY:
        return _merciful(game, rng)
    if level == "perfect" or (level == "medium" and rng.random() < MEDIUM_CARE):
        return _best(game, rng)
    return rng.choice(game.options)


def suited_deal(deal: Callable[[], Duel], side: Side, level: str) -> Duel:
    """Choose, of a few deals that `side` wins, the most forgiving, the middle one or the least.

    From the losing side the bot has next to no say, so there it is the deal that makes a level.
    """
    deals = sorted((deal() for _ in range(_DEALS_COMPARED)), key=lambda duel: -_luck(duel, side))
    return deals[LEVELS.index(level) * (_DEALS_COMPARED - 1) // (len(LEVELS) - 1)]


def _luck(duel: Duel, side: Side) -> float:
    """Return the chance that random words win for a side, against best play."""
    if not duel.options:
        return duel.turn is not side
    words = duel.options if duel.turn is side else duel.options[:1]
    return fmean(_luck(duel.move(word), side) for word in words)


def _best(game: Game, rng: Random) -> str:
    advice = advise(game)
    # Any winning word will do, and variety keeps a player from learning one game by heart.
    return rng.choice(advice.keeps) if advice.keeps else advice.word


def _merciful(game: Game, rng: Random) -> str:
    keeps = advise(game).keeps
    words = [word for word in game.options if word not in keeps] or game.options
    if isinstance(game, Duel):
        return rng.choice(words)
    # A beginner hands the win straight back unless each letter's largest word is left to them.
    largest = {word[0]: word for word in sorted(game.pool)}.values()
    return min(words, key=lambda word: (word in largest, word))
