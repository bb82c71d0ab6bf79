"""A round's hints. Each text follows the player's name and a comma."""

from bot.games.secret.rules import Position
from bot.refusal import Refusal
from bot.store.records import Match
from cogs.chat.text import grid, lines
from cogs.solving.advice import explain as explain
from cogs.solving.advice import still_fit


def cost(match: Match) -> str:
    if not any(seat.ranked for seat in match.seats):
        return "Hints are free here, as this round scores no points."
    whose = "everyone's" if match.shared else "your"
    return f"Each guess made with a hint halves {whose} points for this round."


def words_left(position: Position) -> str:
    words = position.candidates
    if not position.clues:
        raise Refusal(lines("Before a guess every word fits, so that cost nothing.", grid(words)))
    return lines(f"{still_fit(len(words))}:", grid(words))
