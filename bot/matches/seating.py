"""What every game's service needs: finding a player's match, and seating players in one."""

from collections.abc import Sequence

from bot.db import lookup, matches
from bot.db.records import ELSEWHERE, Ending, Match, Seat
from bot.db.transaction import Conflict, Transaction
from bot.matches.modes import Mode
from bot.matches.setup import Setup
from bot.refusal import Misdirected, Refusal
from bot.servers.context import BaseContext
from bot.text.language import N_, _

GONE = N_("That game no longer exists. `!help` shows how to start another.")


class MovedOn(Refusal):
    """A control was used on a position that its match has left. The answer shows the match."""

    def __init__(self, match: Match) -> None:
        over = _("That game is over.") if match.ending else _("The game had moved on.")
        super().__init__(f"{over} {_('That cost nothing.')}")
        self.match = match


class Busy(Refusal):
    """The member has such a match in this channel. The answer offers to show or resign it."""

    def __init__(self, match: Match) -> None:
        reason = N_("You already have a game in this channel, from `!{command}`. Finish it first.")
        if match.waiting:
            reason = N_("Your challenge here is still waiting. `!decline` withdraws it.")
        elif sum(bool(seat.user_id) for seat in match.seats) == 2 and not (
            match.shared or match.in_event
        ):
            reason = N_("You already have a `!{command}` here with that opponent. Finish it first.")
        super().__init__(_(reason, command=match.played_as.split()[0]))
        self.match = match


class OwnGame(Refusal):
    """Stopping a game would spare the moderator who asks a ranked result."""


class NoGame(Misdirected):
    """The member has no match in this channel."""


class SeveralGames(Refusal):
    """A command could mean more than one match. Its handler offers a button for each."""

    def __init__(self, matches: Sequence[Match], reason: str = "") -> None:
        super().__init__(reason or _("You have several games here. `!games` lists them."))
        self.matches = matches


class OtherGame(Refusal):
    """A move is not of the game that the member is in, though that game may take it."""

    def __init__(self, match: Match, reason: str) -> None:
        super().__init__(f"{reason} {_('`!board` shows what to do next.')}")
        self.match = match


async def live_match(tx: Transaction, ctx: BaseContext, match_id: int | None = None) -> Match:
    """Return the live match that a control names, or else the member's one in this channel."""
    if match_id is not None:
        match = await own_match(tx, ctx, match_id)
        same_number = ctx.seen_position in (None, match.position)
        same_moves = ctx.seen_digest in ("", match.digest)
        if match.ending or not (same_number and same_moves):
            raise MovedOn(match)
        return match
    found = await lookup.here(tx, ctx.channel_id, ctx.user_id)
    # The channel's shared match is theirs only if they have joined it, or have no other.
    own = [match for match in found if match.is_played_by(ctx.user_id)] or found
    if len(own) > 1:
        raise SeveralGames(own)
    if own:
        return own[0]
    for waiting in await lookup.in_channel(tx, ctx.channel_id):
        if waiting.waiting and waiting.seat_of(ctx.user_id):
            raise Refusal(
                _("A challenge is waiting for you. Answer it with `!accept` or `!decline`.")
            )
    for elsewhere in await lookup.played_by(tx, ctx.user_id):
        if elsewhere.server_id == ctx.server_id:
            channel = f"<#{elsewhere.channel_id}>"
            raise NoGame(_("You have no game here. Yours is in {channel}.", channel=channel))
    raise NoGame(_("You have no game in this channel. Try `!secret`, or see `!help` for the rest."))


async def own_match(tx: Transaction, ctx: BaseContext, match_id: int) -> Match:
    """Return the match that a control names, if the member may use its controls."""
    match = await named_match(tx, ctx, match_id)
    if not match.seat_of(ctx.user_id) and not match.shared:
        raise Refusal(_("That is someone else's game. `!help` shows how to start your own."))
    return match


async def named_match(tx: Transaction, ctx: BaseContext, match_id: int) -> Match:
    """Return the match that a control names, if it is of this server or this channel."""
    match = await lookup.by_id(tx, match_id)
    if not match or (match.server_id != ctx.server_id and match.channel_id != ctx.channel_id):
        raise Refusal(_(GONE))
    return match


def live_seat(match: Match, ctx: BaseContext) -> Seat:
    """Return the member's seat in a match, or refuse if they are not playing in it."""
    seat = match.seat_of(ctx.user_id)
    if not seat:
        raise Refusal(_("You have not joined this game. Make a move first."))
    if not seat.live:
        reason = N_("You left this game and cannot rejoin. `!{command}` starts your own.")
        raise Refusal(_(reason, command=match.mode))
    return seat


def new_match(ctx: BaseContext, game: str, mode: str, minutes: int, setup: Setup) -> Match:
    """Make a match in the member's channel, with `minutes` for each move, and no seats yet."""
    return Match(
        server_id=ctx.place_id,
        channel_id=ctx.channel_id,
        game=game,
        mode=mode,
        day=ctx.today,
        time_limit=time_limit(ctx.place_id, minutes),
        setup={"language": ctx.config.language, **setup.to_stored()},
        seats=(),
    )


def time_limit(server_id: int, minutes: int) -> int:
    """Return a server's limit in seconds, or a day where nobody can be told of their turn."""
    return 24 * 3600 if server_id == ELSEWHERE else 60 * minutes


async def start(tx: Transaction, ctx: BaseContext, match: Match, mode: Mode) -> Match:
    """Store a match that the member has asked for, or say why they cannot have it."""
    ctx.require_game_channel()
    try:
        return await mode.start(tx, match, ctx.now)
    except Conflict:
        raise Busy(await _in_the_way(tx, ctx, match)) from None


async def sit(tx: Transaction, ctx: BaseContext, match: Match, seat: Seat) -> Match:
    """Add or change the member's seat, or refuse if they have such a match in the channel."""
    try:
        return await matches.put_seat(tx, match, seat)
    except Conflict:
        raise Busy(await _in_the_way(tx, ctx, match)) from None


async def _in_the_way(tx: Transaction, ctx: BaseContext, wanted: Match) -> Match:
    """Return the member's live match that has the slot which another needs."""
    seat = ctx.seat(0)
    found = await lookup.here(tx, ctx.channel_id, ctx.user_id)
    same_sort = [match for match in found if match.slot_of(seat) == wanted.slot_of(seat)]
    return next(match for match in same_sort if match.id != wanted.id)


async def end_challenge(tx: Transaction, match: Match, seat: Seat | None, now: int) -> Match:
    """End a challenge, by the wish of `seat` or, given None, because time has run out."""
    if seat is None:
        return await matches.end(tx, match, Ending.TIMED_OUT, now)
    return await matches.end(tx, match, Ending.WITHDRAWN if seat.live else Ending.DECLINED, now)


async def unchanged(tx: Transaction, ctx: BaseContext, match: Match) -> Match:
    """Load a match again after a solver has worked on it, refusing if it has moved on."""
    fresh = await live_match(tx, ctx, match.id)
    if fresh.moves != match.moves:
        raise Refusal(_("The game moved on meanwhile, so that cost nothing. See `!board`."))
    return fresh
