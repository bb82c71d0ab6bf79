"""The base class of a cog that opens events by itself, as the game night does."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.db.transaction import Transaction
from bot.servers.context import BaseContext
from cogs.events.model import Event


class Placing(NamedTuple):
    place: int
    user_id: int
    name: str


class EventTitle(NamedTuple):
    """What an organiser adds to the card of an event that it has opened."""

    title: str
    ping_role: int | None
    under_podium: str


class Organiser:
    """What every event asks of, or tells to, a cog that schedules events of any kind."""

    async def event_title(self, tx: Transaction, event: Event) -> EventTitle | None:
        """Return how to present an event, or None if this organiser did not open it."""
        return None

    async def refuse_if_reserved(self, tx: Transaction, ctx: BaseContext, seconds: int) -> None:
        """Raise `Refusal` if this organiser needs the member's channel within so many seconds."""

    async def event_ended(
        self, tx: Transaction, event: Event, placings: Sequence[Placing], now: int
    ) -> None:
        """React to an event, whoever opened it, that has been played out or has lapsed."""
