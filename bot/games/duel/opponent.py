"""The bot as a player."""

from random import Random

from bot.games.duel.advice import advise
from bot.games.duel.draft import Game

LEVELS = ("easy", "medium", "perfect")

MEDIUM_CARE = 0.6
EASY_MERCY = 0.8


def choose(game: Game, level: str, rng: Random) -> str:
    """The bot's move in an unfinished game, at either stage."""
    match level:
        case "easy":
            return _merciful(game, rng) if rng.random() < EASY_MERCY else rng.choice(game.options)
        case "medium":
            return _best(game, rng) if rng.random() < MEDIUM_CARE else rng.choice(game.options)
        case "perfect":
            return _best(game, rng)
    raise ValueError(f"unknown level: {level!r}")


def _best(game: Game, rng: Random) -> str:
    advice = advise(game)
    return rng.choice(advice.keeps) if advice.keeps else advice.word


def _merciful(game: Game, rng: Random) -> str:
    keeps = advise(game).keeps
    return rng.choice([word for word in game.options if word not in keeps] or game.options)
