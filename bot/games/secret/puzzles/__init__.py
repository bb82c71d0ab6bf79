"""Puzzles of guess the secret, with no luck in them."""

from bot.games.secret.puzzles.name_the_secret import NAME_THE_SECRET
from bot.games.secret.puzzles.sure_win import SURE_WIN

KINDS = (NAME_THE_SECRET, SURE_WIN)
