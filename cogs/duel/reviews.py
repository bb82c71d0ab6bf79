"""Where a duel or a draft was won and lost."""

from bot.games.duel.review import Review, Slip
from bot.hosts.actor import Actor
from bot.hosts.duel.stored import DRAFT
from bot.phrases import spans
from bot.store.records import Ending, Match
from cogs.chat.reply import Reply
from cogs.chat.text import lines, name
from cogs.duel.cards import player, winner

# Of a long tug of war, the last turns are the ones that decided it.
_SLIPS_SHOWN = 3


def card(actor: Actor, match: Match, review: Review) -> Reply:
    favourite, other = player(match, review.favourite), player(match, review.favourite.other)
    start = "pool" if match.mode == DRAFT else "deal"
    yours = match.seats[review.favourite].user_id == actor.user_id
    opening = f"{name(actor.name)}, with best play this {start} was a win for "
    opening += "you." if yours else f"{favourite}."
    slips = [_slip(match, slip) for slip in review.slips[-_SLIPS_SHOWN:]]
    if len(review.slips) > len(slips):
        opening += f" The win changed hands {len(review.slips)} times, last at these moves."
    steady = "You" if yours else favourite
    no_slip = f"{steady} never slipped, so for {other} the {start} was lost anyway."
    ahead = review.slips[-1].side.other if review.slips else review.favourite
    if match.ending is not Ending.PLAYED and winner(match) is not ahead:
        closing = f"{player(match, ahead)} was still winning when the game ended."
    else:
        closing = "" if slips else no_slip
    return Reply(lines(opening, closing), "Review", sections=slips)


def _slip(match: Match, slip: Slip) -> tuple[str, str]:
    if slip.drafting:
        verb, heading = "picked", f"Pick {slip.number}"
    else:
        # Counted along the line that the result shows, which begins with the forced opening.
        picks = max(len(match.setup.get("pool", ())) - 1, 0)
        verb, heading = "played", f"Word {slip.number - picks + 1} of the duel"
    return heading, (
        f"{player(match, slip.side)} {verb} `{slip.word}` and gave the win away. "
        f"{spans(slip.keeps, 'or')} would have kept it."
    )
