"""The outbox: which messages must be brought up to date, and which must be removed.

A card holds no text. It is drawn when it is sent, so ten changes that wait together are one edit.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.store.database import Transaction
from bot.store.servers import Shard

MATCH = "match"
"""The topic of a match's own card."""
REDRAW = "redraw"
"""The timer that makes a card due when there is time for it. Its key is the topic and the key."""

_COLUMNS = """topic, key, posted_in, message_id, server_id, channel_id, private,
              revision, raised, rung, shown"""


class Subject(NamedTuple):
    """What a card is about. The topic says who draws it, and the key which one it is."""

    topic: str
    key: str


class Posted(NamedTuple):
    channel_id: int
    message_id: int


class Card(NamedTuple):
    """A message that the bot keeps true. It is due while `shown` is behind `revision`."""

    subject: Subject
    posted: Posted | None
    server_id: int
    channel_id: int
    private: bool
    revision: int
    raised: int
    """The last revision that asked for a new message at the bottom of the channel."""
    rung: int
    """The last revision that asked for the card's mention."""
    shown: int


class Delivery(NamedTuple):
    """A revision that has reached Discord, or has been given up on."""

    card: Card
    revision: int
    posted: Posted | None
    final: bool
    litter: Sequence[Posted]
    at: int


def of_match(match_id: int) -> Subject:
    return Subject(MATCH, str(match_id))


async def show(
    tx: Transaction,
    subject: Subject,
    server_id: int,
    channel_id: int,
    *,
    rise: bool = False,
    ring: bool = False,
    match_id: int | None = None,
    private: bool = False,
) -> None:
    """Make a card due, beginning one if need be. Only a new message can ring, so that rises too."""
    rows = await tx.run(
        f"""INSERT INTO cards (topic, key, server_id, channel_id, match_id, private,
                               revision, raised, rung)
            VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)
            ON CONFLICT DO UPDATE SET channel_id = excluded.channel_id, revision = revision + 1,
                match_id = coalesce(excluded.match_id, match_id),
                raised = iif(excluded.raised, revision + 1, raised),
                rung = iif(excluded.rung, revision + 1, rung)
            RETURNING {_COLUMNS}""",
        *subject,
        server_id,
        channel_id,
        match_id,
        private,
        rise or ring,
        ring,
    )
    tx.news.extend(map(_card, rows))


async def touch(tx: Transaction, subject: Subject) -> None:
    """Make a card due, if it is still kept."""
    await _touch(tx, "topic = ? AND key = ?", *subject)


async def touch_all(tx: Transaction, topic: str, key_prefix: str) -> None:
    await _touch(tx, "topic = ? AND key GLOB ?", topic, f"{key_prefix}*")


async def is_kept(tx: Transaction, subject: Subject) -> bool:
    return bool(await tx.value("SELECT 1 FROM cards WHERE topic = ? AND key = ?", *subject))


async def touch_match(tx: Transaction, match_id: int) -> None:
    """Make every card that follows a match due. Once in a transaction is enough."""
    if tx.first_time((MATCH, match_id)):
        await _touch(tx, "match_id = ?", match_id)


async def redraw_countdowns(tx: Transaction, shard: Shard, now: int, *, of_matches: bool) -> None:
    """Set timers to redraw the cards whose time has been given back.

    Those are the cards that have a countdown of their own name and, if asked, every match's.
    """
    await tx.run(
        f"""REPLACE INTO timers SELECT ?, topic || ' ' || key, server_id, ?, NULL FROM cards
            WHERE message_id NOT NULL AND {shard.holds("server_id")} AND (
                (? AND topic = '{MATCH}')
                OR (topic, key) IN (SELECT kind, key FROM timers WHERE span NOT NULL))""",
        REDRAW,
        now,
        of_matches,
    )


async def collect_due(tx: Transaction, shard: Shard, limit: int) -> None:
    """Make news of cards that a crash, a full queue or another process has left due."""
    rows = await tx.run(
        f"SELECT {_COLUMNS} FROM cards WHERE shown < revision AND {shard.holds('server_id')} "
        "LIMIT ?",
        limit,
    )
    tx.news.extend(map(_card, rows))


async def due_subjects(tx: Transaction) -> set[Subject]:
    rows = await tx.run("SELECT topic, key FROM cards WHERE shown < revision AND NOT private")
    return {Subject(*row) for row in rows}


async def record(tx: Transaction, deliveries: Sequence[Delivery]) -> None:
    """Note what has been shown. A match's clock starts once its present position has been."""
    await tx.run_many(
        """UPDATE matches SET unseen = FALSE, deadline = ? + patience WHERE unseen AND id = (
               SELECT match_id FROM cards WHERE topic = ? AND key = ? AND revision = ?)""",
        [(d.at, *d.card.subject, d.revision) for d in deliveries if d.card.subject.topic == MATCH],
    )
    await tx.run_many(
        """UPDATE cards SET shown = min(?, revision), posted_in = ?, message_id = ?
           WHERE topic = ? AND key = ?""",
        [(d.revision, *(d.posted or (None, None)), *d.card.subject) for d in deliveries],
    )
    await tx.run_many(
        "DELETE FROM cards WHERE topic = ? AND key = ? AND revision = ?",
        [(*d.card.subject, d.revision) for d in deliveries if d.final],
    )
    await tx.run_many(
        """INSERT INTO litter (channel_id, message_id, server_id) VALUES (?, ?, ?)
           ON CONFLICT DO NOTHING""",
        [(*old, d.card.server_id) for d in deliveries for old in d.litter],
    )


async def _touch(tx: Transaction, condition: str, *values: object) -> None:
    rows = await tx.run(
        f"UPDATE cards SET revision = revision + 1 WHERE {condition} RETURNING {_COLUMNS}", *values
    )
    tx.news.extend(map(_card, rows))


def _card(row: tuple[Any, ...]) -> Card:
    topic, key, posted_in, message_id, *rest = row
    return Card(Subject(topic, key), Posted(posted_in, message_id) if message_id else None, *rest)
