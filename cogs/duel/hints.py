"""The solver's verdict in a player's words. It names whole turns, as half of one proves nothing."""

from math import comb

from bot.db.records import Match, Seat
from bot.games.duel.advice import Advice
from bot.games.duel.draft import Draft, Game, words_due
from bot.text.language import _, listed
from bot.text.phrases import spans
from bot.ui import Content, advised_button, lines
from cogs.duel.card_parts import player
from cogs.duel.setup import is_against_bot

_OTHERS_SHOWN = 4


def cost(match: Match, seat: Seat) -> str:
    if is_against_bot(match) and not match.is_practice:
        return _("A win with hints does not count as beating this level.")
    if not seat.ranked:
        return _("Hints are free here, as this game is unranked.")
    return _("A win with hints earns nothing, and a loss still counts.")


def card(advice: Advice, game: Game, match: Match, seat: Seat) -> Content:
    """Give the advice and, on the player's turn, a button that follows it."""
    text, turn = explain(advice, game, match, seat), advice.turns[0]
    if game.turn != seat.number:
        return Content(text)
    if isinstance(game, Draft):
        label, action = _("Pick {words}", words=listed(turn)), "pick"
    else:
        label, action = _("Play {word}", word=turn[0]), "play"
    return Content(text, controls=[advised_button(label, action, match.id, turn)])


def explain(advice: Advice, game: Game, match: Match, seat: Seat) -> str:
    asker, winning = player(match, seat.number), advice.winner == seat.number
    if game.turn != seat.number:
        wait = _("{player}, it is {rival}'s turn.", player=asker, rival=player(match, game.turn))
        if winning:
            return lines(wait, _("With best play, you win whatever they do."))
        return lines(wait, _("They win unless they make a mistake."))
    turns = advice.turns
    if isinstance(game, Draft):
        move = _("{player}, pick {words}.", player=asker, words=spans(turns[0]))
        lost = _("Best play beats you now, but that leaves the most room for a mistake.")
    else:
        move = _("{player}, play `{word}`.", player=asker, word=advice.word)
        lost = _("Best play beats you now, but that word holds out longest.")
    return lines(move, _alternatives(advice, game) if winning else lost)


def _alternatives(advice: Advice, game: Game) -> str:
    others = advice.turns[1:]
    if len(advice.turns) == comb(len(game.options), words_due(game)):
        return _("With best play you win, whatever you choose now.")
    if not others:
        return _("With best play that wins, and nothing else does.")
    shown = (" + ".join(f"`{word}`" for word in turn) for turn in others[:_OTHERS_SHOWN])
    return _("With best play that wins. So would {others}.", others=listed(shown, "or"))
