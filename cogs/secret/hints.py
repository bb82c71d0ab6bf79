"""A round's hints, and what help costs."""

from bot.games.secret.rules import Position
from bot.games.secret.solvers import Advice
from bot.language import _
from bot.refusal import Refusal
from bot.scoring import MULTIPLIERS
from bot.store.records import Match, Seat
from cogs.chat.controls import advised_button
from cogs.chat.reply import Reply
from cogs.chat.text import grid, lines, name
from cogs.secret.advice import explain, still_fit
from cogs.secret.modes import mode_of


def card(advice: Advice, solver: str, match: Match, seat: Seat) -> Reply:
    """Its button matters most under Cross off, where the best guess may be off the board."""
    word = advice.guess
    follow = advised_button(_("Guess {word}", word=word), "guess", match.id, [word])
    return Reply(explain(advice, solver, name(seat.name)), controls=[follow])


def cost(match: Match) -> str:
    # Whoever joins a co-op round later may score, even if nobody in it does yet.
    if match.shared and not match.setup["own_words"]:
        return _("Each guess made with a hint halves everyone's points for this round.")
    if not any(seat.ranked for seat in match.seats):
        return _("Hints are free here, as this round scores no points.")
    return _("Each guess made with a hint halves your points for this round.")


def cost_of_crossing_off(match: Match) -> str:
    """What an assisted round gives up, if anything."""
    scores = match.shared or any(seat.ranked for seat in match.seats)
    if match.assisted or match.setup["level"] == "easy" or match.setup["own_words"] or not scores:
        return ""
    times, besides = MULTIPLIERS[match.setup["level"]], mode_of(match).assisting
    rate = _("A win then pays at easy's rate: ×1, not ×{times}.", times=times)
    return f"{rate} {_(besides)}" if besides else rate


def words_left(position: Position) -> str:
    words = position.candidates
    if not position.clues:
        raise Refusal(
            lines(_("Before a guess every word fits, so that cost nothing."), grid(words))
        )
    return lines(still_fit(len(words)), grid(words))
