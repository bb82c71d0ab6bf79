"""The boards for friends that a member has played."""

from bot.db.transaction import Transaction


async def open_boards_tried_by(tx: Transaction, user_id: int) -> list[int]:
    return await tx.fetch_column(
        """SELECT board.id FROM seats CROSS JOIN matches AS own ON own.id = match_id
           CROSS JOIN matches AS board ON board.id = own.parent_id
           WHERE user_id = :user_id AND board.ending IS NULL""",
        user_id=user_id,
    )
