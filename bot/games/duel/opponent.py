"""The bot as a player."""

from random import Random

from bot.games.duel.advice import advise
from bot.games.duel.draft import Game
from bot.games.duel.rules import Duel

LEVELS = ("easy", "medium", "perfect")

# How often each level moves with intent; its other moves are random. Random moves alone would
# not make an easy level, as they hold a beginner to half the games.
EASY_MERCY = 0.9
MEDIUM_CARE = 0.6


def choose(game: Game, level: str, rng: Random) -> str:
    """The bot's move in an unfinished game, at either stage."""
    if level not in LEVELS:
        raise ValueError(f"unknown level: {level!r}")
    if level == "easy" and rng.random() < EASY_MERCY:
        return _merciful(game, rng)
    if level == "perfect" or (level == "medium" and rng.random() < MEDIUM_CARE):
        return _best(game, rng)
    return rng.choice(game.options)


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
