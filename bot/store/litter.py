"""Messages of replaced cards, which wait here until they have been removed."""

import json
from collections.abc import Sequence

from bot.store.database import Transaction
from bot.store.servers import Shard

MOST_TRIES = 4


async def channels(tx: Transaction, shard: Shard, limit: int) -> list[int]:
    rows = await tx.run(
        f"SELECT DISTINCT channel_id FROM litter WHERE {shard.holds('server_id')} LIMIT ?", limit
    )
    return [channel_id for (channel_id,) in rows]


async def in_channel(tx: Transaction, channel_id: int, limit: int) -> list[int]:
    """The newest first, as those are still on players' screens."""
    rows = await tx.run(
        "SELECT message_id FROM litter WHERE channel_id = ? ORDER BY message_id DESC LIMIT ?",
        channel_id,
        limit,
    )
    return [message_id for (message_id,) in rows]


async def settle(
    tx: Transaction, channel_id: int, gone: Sequence[int], failed: int | None = None
) -> None:
    """Forget the messages that are gone, and one that has `failed` too often."""
    if failed:
        await tx.run(
            "UPDATE litter SET tries = tries + 1 WHERE channel_id = ? AND message_id = ?",
            channel_id,
            failed,
        )
    await tx.run(
        f"""DELETE FROM litter WHERE channel_id = ?
            AND (tries >= {MOST_TRIES} OR message_id IN (SELECT value FROM json_each(?)))""",
        channel_id,
        json.dumps(gone),
    )
