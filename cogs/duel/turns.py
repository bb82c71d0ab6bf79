"""Telling a member that it is their turn: once a turn, and only in games between members.

A quick game mentions them in a notice. A slow one does so on its card, which thereby comes back to
the bottom of the channel, and once more before the turn runs out. Where only a member's own
install reaches, the bot cannot post, and so tells nobody.
"""

from itertools import takewhile
from typing import NamedTuple

from bot.db import cards, lookup, members, timers
from bot.db.cards import MATCH_CARD, CardKind
from bot.db.database import Database
from bot.db.records import ELSEWHERE, Match
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from cogs.duel.setup import is_against_bot, is_slow, replay


class Turn(NamedTuple):
    """One turn of a match. Two picks in a row are one turn."""

    match_id: int
    position: int
    """How many moves had been made when it began."""


REMINDER_TIMER = TimerKind("turn", int)
"""The timer of a turn that is waiting, by its match's id."""
TURN_CARD = CardKind("turn", Turn, editable=False)
"""The notice that then mentions the player."""
LAST_CALL_TIMER = TimerKind("last call", int)
"""The timer of a slow turn that will soon run out, by its match's id."""
WAIT_SECONDS = 30
PRESENT_SECONDS = 5 * 60
"""For how long after a move in a slow game its player counts as being there."""
LAST_CALL_SECONDS = 6 * 3600


def present_turn(match: Match) -> Turn:
    mover = replay(match).turn
    made = sum(1 for _ in takewhile(lambda move: move.seat == mover, reversed(match.moves)))
    return Turn(match.id, match.position - made)


async def begin_first_turn(tx: Transaction, match: Match, guest: int, now: int) -> None:
    """Mention the player to move at once, unless they are the guest, who has just accepted."""
    await _begin(tx, match, now, at_once=replay(match).turn != guest)


async def begin_turn(tx: Transaction, match: Match, now: int) -> None:
    """Mention the player to move if they do not move soon or, in a slow game, if they are away."""
    is_away = False
    if is_slow(match):
        moved_at = await lookup.last_move_at(tx, match.id, replay(match).turn)
        is_away = now - moved_at > PRESENT_SECONDS
    await _begin(tx, match, now, at_once=is_away)


async def _begin(tx: Transaction, match: Match, now: int, *, at_once: bool) -> None:
    if not _can_tell(match):
        return
    if at_once:
        timers.cancel(tx, REMINDER_TIMER, match.id)
        await _tell(tx, match)
    else:
        timers.put(tx, REMINDER_TIMER.countdown(match.id, match.server_id, _wait(match), now))
    plan_last_call(tx, match, now)


def plan_last_call(tx: Transaction, match: Match, now: int) -> None:
    """Time the last mention of a slow turn, whose clock starts now."""
    if is_slow(match) and _can_tell(match):
        last_call = now + match.time_limit - LAST_CALL_SECONDS
        timers.put(tx, LAST_CALL_TIMER.at(match.id, match.server_id, last_call))


async def remind(database: Database, timer: Timer, match_id: int, now: int) -> None:
    """Mention the player to move, once their card has been on the screen for long enough."""
    async with database.write() as tx:
        match = await lookup.by_id(tx, match_id)
        if not await timers.take(tx, timer) or not match or match.ending:
            return
        # The wait runs from when the card was shown, as the turn's clock does.
        shown_at = now if match.paused_at else match.deadline - match.time_limit
        if now < shown_at + _wait(match):
            timers.put(tx, timer._replace(due=shown_at + _wait(match)))
        else:
            await _tell(tx, match)


async def give_last_call(database: Database, timer: Timer, match_id: int, now: int) -> None:
    """Mention the player to move in a slow game, if their time is nearly up."""
    async with database.write() as tx:
        match = await lookup.by_id(tx, match_id)
        if not await timers.take(tx, timer) or not match or match.ending:
            return
        due = match.deadline_if_shown(now) - LAST_CALL_SECONDS
        if now < due:  # The card came late, or time has been given back.
            timers.put(tx, timer._replace(due=due))
        else:
            await _tell(tx, match)


def _can_tell(match: Match) -> bool:
    return not is_against_bot(match) and match.server_id != ELSEWHERE


def _wait(match: Match) -> int:
    return PRESENT_SECONDS if is_slow(match) else WAIT_SECONDS


async def _tell(tx: Transaction, match: Match) -> None:
    user_id = match.seats[replay(match).turn].user_id
    if not user_id or await members.is_quiet(tx, user_id):
        return
    if is_slow(match):
        await cards.show(tx, MATCH_CARD.id(match.id), match.server_id, match.channel_id, ping=True)
    else:
        notice = TURN_CARD.id(present_turn(match))
        await cards.show(
            tx, notice, match.server_id, match.channel_id, ping=True, match_id=match.id
        )
