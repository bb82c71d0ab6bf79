"""Calling the players whom an event awaits, if chat has pushed their private cards out of sight."""

from typing import Any

from cachetools import LRUCache

from bot.client import Wordspar
from bot.db import cards, lookup, members, timers
from bot.db.cards import CardKind
from bot.db.records import Match
from bot.db.timers import Timer
from bot.db.transaction import Transaction
from bot.text.language import _
from bot.ui import Content, LiveCard
from cogs.events.cards import play_button
from cogs.events.model import Event
from cogs.events.store import EventStore

CHECK_SECONDS = 5
_MOST_CALLED = 50


class CallService:
    """Keeps one notice for each event, which mentions a player at most once for each game."""

    def __init__(self, bot: Wordspar, store: EventStore[Any, Any], notice: CardKind[int]) -> None:
        self._bot, self._store, self._notice = bot, store, notice
        self._called: LRUCache[tuple[int, int], None] = LRUCache(10_000)
        """The match and the member of each call so far."""
        self._on_notice: LRUCache[int, list[int]] = LRUCache(1_000)
        """By event, the members whom its notice names. A restart deletes the notice."""

    async def check(self, timer: Timer, event_id: int, now: int) -> None:
        """Call those who have yet to move and cannot see their cards, and set the next check."""
        async with self._bot.database.write() as tx:
            event, notice = await self._store.by_id(tx, event_id), self._notice.id(event_id)
            awaited = {}
            if event and event.live:
                timers.put(tx, timer._replace(due=now + CHECK_SECONDS))
                awaited = await self._out_of_sight(tx, event)
            new = {
                user_id: match_id
                for user_id, match_id in awaited.items()
                if (match_id, user_id) not in self._called
            }
            named = self._on_notice.get(event_id, [])
            if new and event:
                self._on_notice[event_id] = list(new)[:_MOST_CALLED]
                self._called.update(
                    ((new[user_id], user_id), None) for user_id in self._on_notice[event_id]
                )
                await cards.show(tx, notice, event.server_id, event.channel_id, ping=True)
            elif not awaited.keys() & set(named):
                self._on_notice.pop(event_id, None)
                await cards.redraw(tx, notice)

    async def draw(self, event_id: int) -> LiveCard | None:
        async with self._bot.database.read() as tx:
            event = await self._store.by_id(tx, event_id)
        if not event or not (user_ids := self._on_notice.get(event_id)):
            return None
        text, controls = _("Your game has begun. Press Play to see it."), [play_button(event)]
        return LiveCard(Content(text, controls=controls, ping=user_ids[0], more_pings=user_ids[1:]))

    async def _out_of_sight(self, tx: Transaction, event: Event) -> dict[int, int]:
        """Return, by member, each game that awaits their first move under a run of chat."""
        found: dict[int, int] = {}
        if not self._bot.outbox.channels.has_chat(event.channel_id):
            return found
        for match in await lookup.in_channel(tx, event.channel_id):
            for seat in match.seats:
                user_id = seat.user_id
                is_unseen = user_id and self._is_unseen(match, seat.number, user_id)
                if user_id and is_unseen and not await members.is_quiet(tx, user_id):
                    found[user_id] = match.id
        return found

    def _is_unseen(self, match: Match, seat: int, user_id: int) -> bool:
        if not match.in_event or any(move.seat == seat for move in match.moves):
            return False
        card_id = self._bot.matches.mode_of(match).card_for(match, user_id)
        awaited = self._bot.registry.game_of(match).awaits(match, user_id)
        return awaited and self._bot.outbox.routes.is_token_buried(card_id, match.channel_id)
