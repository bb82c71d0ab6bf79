"""Puzzles of the draft, with no luck in them."""

from bot.games.duel.puzzles.finding import FIND_THE_PICK

KINDS = (FIND_THE_PICK,)
