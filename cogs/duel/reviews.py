"""Where a duel or a draft was won and lost."""

from bot.games.duel.review import Review, Slip
from bot.hosts.actor import Actor
from bot.hosts.duel.stored import DRAFT
from bot.store.records import Ending, Match
from cogs.chat.reply import Reply
from cogs.chat.text import lines, name, spans
from cogs.duel.cards import player, winner

# Of a long tug of war, the last turns are the ones that decided it.
_SLIPS_SHOWN = 3


def card(actor: Actor, match: Match, review: Review) -> Reply:
    favourite, other = player(match, review.favourite), player(match, review.favourite.other)
    start = "pool" if match.mode == DRAFT else "deal"
    opening = f"{name(actor.name)}, with best play this {start} was a win for {favourite}."
    slips = [_slip(match, slip) for slip in review.slips[-_SLIPS_SHOWN:]]
    if len(review.slips) > len(slips):
        opening += f" The win changed hands {len(review.slips)} times, last at these moves."
    no_slip = f"{favourite} never slipped, so for {other} the {start} was lost anyway."
    ahead = review.slips[-1].side.other if review.slips else review.favourite
    if match.ending is not Ending.PLAYED and winner(match) is not ahead:
        closing = f"{player(match, ahead)} was still winning when the game ended."
    else:
        closing = "" if slips else no_slip
    return Reply(lines(opening, closing), "Review", sections=slips)


def _slip(match: Match, slip: Slip) -> tuple[str, str]:
    verb = "picked" if slip.drafting else "played"
    return f"Move {slip.number}", (
        f"{player(match, slip.side)} {verb} `{slip.word}` and gave the win away. "
        f"{spans(slip.keeps, 'or')} would have kept it."
    )
