"""A round's hints, and what help costs."""

from bot.db.records import Match, Seat
from bot.games.secret.rules import Position
from bot.games.secret.solvers import Advice
from bot.matches.scoring import MULTIPLIERS
from bot.refusal import Refusal
from bot.text.language import _, translated
from bot.ui import Content, advised_button, bold_name, grid, lines
from cogs.secret.advice import explain, still_fit
from cogs.secret.modes import RoundMode
from cogs.secret.setup import RoundSetup


def card(advice: Advice, solver: str, match: Match, seat: Seat) -> Content:
    """Give a solver's advice, with a button for it, as the card may not offer that word."""
    word = advice.guess
    follow = advised_button(_("Guess {word}", word=word), "guess", match.id, [word])
    return Content(explain(advice, solver, bold_name(seat.name)), controls=[follow])


def cost(match: Match) -> str:
    # Whoever joins a co-op round later may score, even if nobody in it does yet.
    if match.shared and not RoundSetup.of(match).own_words:
        return _("Each guess made with a hint halves everyone's points for this round.")
    if not any(seat.ranked for seat in match.seats):
        return _("Hints are free here, as this round scores no points.")
    return _("Each guess made with a hint halves your points for this round.")


def cost_of_crossing_off(match: Match, mode: RoundMode) -> str:
    """Say what turning Cross off on would give up, or return nothing if it is free."""
    setup = RoundSetup.of(match)
    scores = match.shared or any(seat.ranked for seat in match.seats)
    if match.assisted or setup.level == "easy" or setup.own_words or not scores:
        return ""
    rate = _("A win then pays at easy's rate: ×1, not ×{times}.", times=MULTIPLIERS[setup.level])
    return f"{rate} {translated(mode.cost_of_crossing_off)}".strip()


def words_left(position: Position) -> str:
    words = position.candidates
    if not position.clues:
        raise Refusal(
            lines(_("Before a guess every word fits, so that cost nothing."), grid(words))
        )
    return lines(still_fit(len(words)), grid(words))
