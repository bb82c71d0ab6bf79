"""Telling a member that it is their turn: once a turn, and only in games between members.

Where only a member's own install reaches, the bot cannot post, and so tells nobody.
"""

from itertools import takewhile
from typing import NamedTuple

from bot.db import cards, lookup, members, timers
from bot.db.cards import CardKind
from bot.db.database import Database
from bot.db.records import ELSEWHERE, Match
from bot.db.timers import Timer, TimerKind
from bot.db.transaction import Transaction
from cogs.duel.setup import is_against_bot, replay


class Turn(NamedTuple):
    """One turn of a match. Two picks in a row are one turn."""

    match_id: int
    position: int
    """How many moves had been made when it began."""


REMINDER_TIMER = TimerKind("turn", int)
"""The timer of a turn that is waiting, by its match's id."""
TURN_CARD = CardKind("turn", Turn, editable=False)
"""The notice that then mentions the player."""
WAIT_SECONDS = 30


def present_turn(match: Match) -> Turn:
    mover = replay(match).turn
    made = sum(1 for _ in takewhile(lambda move: move.seat == mover, reversed(match.moves)))
    return Turn(match.id, match.position - made)


async def begin_turn(tx: Transaction, match: Match, now: int, *, at_once: bool = False) -> None:
    """Mention the player to move, `at_once` or if they have not moved in a while."""
    if is_against_bot(match) or match.server_id == ELSEWHERE:
        return
    if at_once:
        await _tell(tx, match)
    else:
        timers.put(tx, REMINDER_TIMER.countdown(match.id, match.server_id, WAIT_SECONDS, now))


async def remind(database: Database, timer: Timer, match_id: int, now: int) -> None:
    """Mention the player to move, once their card has been on the screen for long enough."""
    async with database.write() as tx:
        match = await lookup.by_id(tx, match_id)
        if not await timers.take(tx, timer) or not match or match.ending:
            return
        # The wait runs from when the card was shown, as the turn's clock does.
        shown_at = now if match.paused_at else match.deadline - match.time_limit
        if now < shown_at + WAIT_SECONDS:
            timers.put(tx, timer._replace(due=shown_at + WAIT_SECONDS))
        else:
            await _tell(tx, match)


async def _tell(tx: Transaction, match: Match) -> None:
    user_id = match.seats[replay(match).turn].user_id
    if user_id and not await members.is_quiet(tx, user_id):
        notice = TURN_CARD.id(present_turn(match))
        await cards.show(
            tx, notice, match.server_id, match.channel_id, ping=True, match_id=match.id
        )
