"""Which slash commands Discord already has."""

from bot.store.database import Transaction


async def last_synced(tx: Transaction, application_id: int) -> str | None:
    digest: str | None = await tx.value(
        "SELECT digest FROM synced_commands WHERE application_id = ?", application_id
    )
    return digest


async def set_synced(tx: Transaction, application_id: int, digest: str) -> None:
    await tx.run("REPLACE INTO synced_commands VALUES (?, ?)", application_id, digest)
