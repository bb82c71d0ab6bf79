"""What every game's host needs: finding a player's match, and seating players in one."""

from bot.hosts.actor import Actor
from bot.refusal import Refusal
from bot.store import lookup, matches
from bot.store.database import Conflict, Transaction
from bot.store.records import Match, Seat

BUSY = "You already have a game in this channel. `!board` shows it, and `!resign` ends it."


async def live_match(tx: Transaction, actor: Actor, match_id: int | None = None) -> Match:
    """The match that a control names, or else the actor's match in this channel."""
    if match_id is not None:
        match = await own_match(tx, actor, match_id)
        if match.ending:
            raise Refusal("That game is over. `!help` shows how to start another.")
        return match
    if current := await lookup.current(tx, actor.channel_id, actor.user_id):
        return current
    for elsewhere in await lookup.played_by(tx, actor.user_id):
        if elsewhere.server_id == actor.server_id:
            raise Refusal(f"You have no game here. Yours is in <#{elsewhere.channel_id}>.")
    raise Refusal("You have no game in this channel. Try `!secret`, or see `!help` for the rest.")


async def own_match(tx: Transaction, actor: Actor, match_id: int) -> Match:
    """The match that a control names, if the actor may use its controls."""
    match = await named_match(tx, actor, match_id)
    if not match.seat_of(actor.user_id) and not (match.shared and not match.ending):
        raise Refusal("That is someone else's game. `!help` shows how to start your own.")
    return match


async def named_match(tx: Transaction, actor: Actor, match_id: int) -> Match:
    match = await lookup.by_id(tx, match_id)
    if not match or match.server_id != actor.server_id:
        raise Refusal("That game no longer exists. `!help` shows how to start another.")
    return match


def live_seat(match: Match, actor: Actor) -> Seat:
    seat = match.seat_of(actor.user_id)
    if not seat:
        raise Refusal("You have not joined this game. Make a move first.")
    if not seat.live:
        raise Refusal("You are not playing in this game. `!help` shows how to start another.")
    return seat


async def start(tx: Transaction, actor: Actor, match: Match) -> Match:
    actor.require_game_channel()
    try:
        return await matches.create(tx, match, actor.now)
    except Conflict:
        raise Refusal(BUSY) from None


async def sit(tx: Transaction, match: Match, seat: Seat) -> Match:
    try:
        return await matches.put_seat(tx, match, seat)
    except Conflict:
        raise Refusal(BUSY) from None


async def unchanged(tx: Transaction, actor: Actor, match: Match) -> Match:
    """Load a match again after a solver has worked on it, refusing if it has moved on."""
    fresh = await live_match(tx, actor, match.id)
    if fresh.moves != match.moves:
        raise Refusal("The game moved on meanwhile, so that cost nothing. See `!board`.")
    return fresh
