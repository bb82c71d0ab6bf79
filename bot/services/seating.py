"""What every game's service needs: finding a player's match, and seating players in one."""

from collections.abc import Mapping
from typing import Any

from bot.language import N_, _
from bot.refusal import Misdirected, Refusal
from bot.services.actor import Actor
from bot.services.modes import PLAIN, Mode
from bot.store import lookup, matches
from bot.store.database import Conflict, Transaction
from bot.store.records import ELSEWHERE, Ending, Match, Seat

GONE = N_("That game no longer exists. `!help` shows how to start another.")


class MovedOn(Refusal):
    """A control was used on a position that its match has left. Chat shows the present one."""

    def __init__(self, match: Match) -> None:
        over = _("That game is over.") if match.ending else _("The game had moved on.")
        super().__init__(f"{over} {_('That cost nothing.')}")
        self.match = match


class Busy(Refusal):
    """The member has another match in this channel. Chat offers to show it, or to resign it."""

    def __init__(self, match: Match) -> None:
        reason = N_("You already have a game in this channel, from `!{command}`. Finish it first.")
        if match.waiting:
            reason = N_("Your challenge here is still waiting. `!decline` withdraws it.")
        super().__init__(_(reason, command=match.played_as))
        self.match = match


class NoGame(Misdirected):
    """The member has no match in this channel."""


class OtherGame(Refusal):
    """A move is not of the game that the member is in, though that game may take it."""

    def __init__(self, match: Match, reason: str) -> None:
        super().__init__(f"{reason} {_('`!board` shows what to do next.')}")
        self.match = match


async def live_match(tx: Transaction, actor: Actor, match_id: int | None = None) -> Match:
    """The match that a control names, or else the actor's match in this channel."""
    if match_id is not None:
        match = await own_match(tx, actor, match_id)
        if match.ending or actor.saw not in (None, match.position):
            raise MovedOn(match)
        return match
    if current := await lookup.current(tx, actor.channel_id, actor.user_id):
        return current
    for waiting in await lookup.in_channel(tx, actor.channel_id):
        if waiting.waiting and waiting.seat_of(actor.user_id):
            raise Refusal(
                _("A challenge is waiting for you. Answer it with `!accept` or `!decline`.")
            )
    for elsewhere in await lookup.played_by(tx, actor.user_id):
        if elsewhere.server_id == actor.server_id:
            channel = f"<#{elsewhere.channel_id}>"
            raise NoGame(_("You have no game here. Yours is in {channel}.", channel=channel))
    raise NoGame(_("You have no game in this channel. Try `!secret`, or see `!help` for the rest."))


async def own_match(tx: Transaction, actor: Actor, match_id: int) -> Match:
    """The match that a control names, if the actor may use its controls."""
    match = await named_match(tx, actor, match_id)
    if not match.seat_of(actor.user_id) and not match.shared:
        raise Refusal(_("That is someone else's game. `!help` shows how to start your own."))
    return match


async def named_match(tx: Transaction, actor: Actor, match_id: int) -> Match:
    match = await lookup.by_id(tx, match_id)
    if not match or (match.server_id != actor.server_id and match.channel_id != actor.channel_id):
        raise Refusal(_(GONE))
    return match


def live_seat(match: Match, actor: Actor) -> Seat:
    seat = match.seat_of(actor.user_id)
    if not seat:
        raise Refusal(_("You have not joined this game. Make a move first."))
    if not seat.live:
        reason = N_("You left this game and cannot rejoin. `!{command}` starts your own.")
        raise Refusal(_(reason, command=match.mode))
    return seat


def new_match(actor: Actor, game: str, mode: str, minutes: int, setup: Mapping[str, Any]) -> Match:
    """A match in the actor's channel, not yet seated or stored, that may idle for `minutes`."""
    return Match(
        server_id=actor.place_id,
        channel_id=actor.channel_id,
        game=game,
        mode=mode,
        day=actor.today,
        patience=time_limit(actor.place_id, minutes),
        setup={"language": actor.config.language, **setup},
        seats=(),
    )


def time_limit(server_id: int, minutes: int) -> int:
    """Return a server's limit in seconds, or a day where nobody can be told of their turn."""
    return 24 * 3600 if server_id == ELSEWHERE else 60 * minutes


async def start(tx: Transaction, actor: Actor, match: Match, mode: Mode = PLAIN) -> Match:
    """Start a match that the actor has asked for, or say why they cannot have it."""
    actor.require_game_channel()
    try:
        return await mode.start(tx, match, actor.now)
    except Conflict:
        raise Busy(await live_match(tx, actor)) from None


async def sit(tx: Transaction, actor: Actor, match: Match, seat: Seat) -> Match:
    try:
        return await matches.put_seat(tx, match, seat)
    except Conflict:
        raise Busy(await live_match(tx, actor)) from None


async def call_off(tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
    """End a challenge, by the wish of `seat` or, given None, because time ran out."""
    if seat is None:
        return await PLAIN.finish(tx, match, Ending.TIMED_OUT, now)
    return await PLAIN.finish(tx, match, Ending.WITHDRAWN if seat.live else Ending.DECLINED, now)


async def unchanged(tx: Transaction, actor: Actor, match: Match) -> Match:
    """Load a match again after a solver has worked on it, refusing if it has moved on."""
    fresh = await live_match(tx, actor, match.id)
    if fresh.moves != match.moves:
        raise Refusal(_("The game moved on meanwhile, so that cost nothing. See `!board`."))
    return fresh
