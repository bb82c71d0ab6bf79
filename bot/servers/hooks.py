"""The methods through which shared services reach every feature."""

from collections.abc import Collection
from datetime import date

from bot.db.cards import CardId
from bot.db.transaction import Transaction
from bot.servers.config import Config
from bot.servers.context import BaseContext


class FeatureHooks:
    """What a cog may override to take part in shared work. Each method does nothing by default.

    A method that is given a transaction runs inside it, and must await only queries.
    """

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        """Return the fields that this feature adds to `!mydata`, ready for JSON."""
        return {}

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        """Delete what this feature keeps of a member, who has played in these servers.

        It is called before their matches are erased, and again with the last of those.
        """

    async def settings_changed(
        self, tx: Transaction, server_id: int, before: Config, after: Config, now: int
    ) -> None:
        """React to a change of a server's settings."""

    async def standing_changed(self, tx: Transaction, ctx: BaseContext, user_id: int) -> None:
        """React to a moderator's unranking, restoring or clearing a member."""

    async def channel_deleted(self, tx: Transaction, channel_id: int, now: int) -> None:
        """End whatever this feature was running in a channel, other than matches."""

    async def delete_expired(self, tx: Transaction, now: int) -> None:
        """Delete the rows that this feature keeps only for a while. It is called every hour."""

    async def setups_in_play(self, tx: Transaction, server_id: int, today: date) -> list[str]:
        """Return the JSON of boards that `!solve` must not give away, besides live matches'."""
        return []

    async def agenda(self, tx: Transaction, server_id: int, day: date) -> str:
        """Return a line for the daily's card about what is planned for that day, if anything."""
        return ""

    async def why_no_match(self, tx: Transaction, ctx: BaseContext) -> str:
        """Return what to tell a member who is in the channel's event, but has no match just now."""
        return ""

    async def leave_event(self, tx: Transaction, ctx: BaseContext) -> CardId | None:
        """Take a member who resigns out of the channel's lobby, and return its card."""
        return None

    async def stop_event(self, tx: Transaction, ctx: BaseContext) -> CardId | None:
        """End the channel's event with no result, for a moderator, and return its card."""
        return None
