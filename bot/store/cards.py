"""The outbox: which messages must be brought up to date.

A card holds no text. It is drawn when it is sent, so ten changes that wait together are one edit.
"""

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.store import timers
from bot.store.database import Transaction
from bot.store.servers import Shard

MATCH = "match"
"""The topic of a match's own card."""
STALE = "stale message"
"""The timer that removes a card's old message. Its key is the channel's id and the message's."""

PARKED = float("inf")
"""The `not_before` of a card that only a member's next press can show."""

# A change may come with a new token, so it is worth a try.
_CHANGED = "revision = revision + 1, not_before = iif(not_before = 1e999, 0, not_before)"
_TIMED = "SELECT match_id FROM cards WHERE topic = ? AND key = ? AND timed"
_COLUMNS = """topic, key, posted_in, message_id, server_id, channel_id, private,
              revision, raised, rung, shown, due_since, not_before, unsure, nonce"""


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
    due_since: int | None
    """When its delivery first failed, if it has."""
    not_before: float
    """Until then, only a member's request sends it."""
    unsure: float
    """When a message may have been posted for it unrecorded, or 0."""
    nonce: int
    """A random number for its next post. It stays the same until that post has been recorded."""

    @property
    def due(self) -> bool:
        return self.shown < self.revision

    @property
    def ready_at(self) -> float:
        """A card that rests between edits may still be posted afresh."""
        resting = not self.due_since and self.not_before != PARKED
        return 0 if resting and self.raised > self.shown else self.not_before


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
    timed: bool = False,
) -> None:
    """Make a card due, beginning one if need be. `rise` reposts it, and `ring` with its mention.

    Of the cards that follow a match, the `timed` one starts its clock: that of whoever is to move.
    """
    rows = await tx.run(
        f"""INSERT INTO cards (topic, key, server_id, channel_id, match_id, private, timed,
                               revision, raised, rung, nonce)
            VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, random())
            ON CONFLICT DO UPDATE SET channel_id = excluded.channel_id, {_CHANGED},
                match_id = coalesce(excluded.match_id, match_id),
                timed = iif(excluded.match_id, excluded.timed, timed),
                raised = iif(excluded.raised, revision + 1, raised),
                rung = iif(excluded.rung, revision + 1, rung)
            RETURNING {_COLUMNS}""",
        *subject,
        server_id,
        channel_id,
        match_id,
        private,
        timed,
        rise or ring,
        ring,
    )
    tx.news.extend(map(_card, rows))


async def touch(tx: Transaction, subject: Subject) -> None:
    """Make a card due, if it is still kept."""
    await _touch(tx, "topic = ? AND key = ?", *subject)


async def touch_all(tx: Transaction, topic: str, key_prefix: str) -> bool:
    return await _touch(tx, "topic = ? AND key GLOB ?", topic, f"{key_prefix}*")


async def touch_server(tx: Transaction, server_id: int) -> None:
    """Make due the public cards of a server that follow no one match."""
    await _touch(tx, "server_id = ? AND match_id IS NULL AND NOT private", server_id)


async def find(tx: Transaction, subject: Subject) -> Card | None:
    rows = await tx.run(f"SELECT {_COLUMNS} FROM cards WHERE topic = ? AND key = ?", *subject)
    return _card(rows[0]) if rows else None


async def touch_match(tx: Transaction, match_id: int) -> None:
    """Make every card that follows a match due. Once in a transaction is enough."""
    if tx.first_time((MATCH, match_id)):
        await _touch(tx, "match_id = ?", match_id)


async def redraw_countdowns(tx: Transaction, shard: Shard, *, of_matches: bool) -> None:
    """Make due the cards that may show a countdown of their own and, if asked, every match's.

    They can be many, so they make no news, and `ready` finds them in their turn.
    """
    await tx.run(
        f"""UPDATE cards SET revision = revision + 1
            WHERE {shard.holds("server_id")} AND (
                (? AND topic = '{MATCH}' AND message_id NOT NULL)
                OR (topic, key) IN (SELECT kind, key FROM timers WHERE span NOT NULL)
                OR (private AND topic != '{MATCH}'))""",
        of_matches,
    )


async def ready(
    tx: Transaction, shard: Shard, now: float, limit: int
) -> tuple[list[Card], float | None]:
    """The due cards that may be sent now, and when the next one may."""
    due = f"cards INDEXED BY due_cards WHERE shown < revision AND {shard.holds('server_id')}"
    rows = await tx.run(f"SELECT {_COLUMNS} FROM {due} AND not_before <= ? LIMIT ?", now, limit)
    later = await tx.value(f"SELECT min(not_before) FROM {due} AND not_before > ?", now)
    return list(map(_card, rows)), later


async def doubt_all(tx: Transaction, shard: Shard, now: float) -> None:
    """The last process may have posted any card that it left due.

    The others get new nonces: if this is a restored backup, theirs may have been used since.
    """
    await tx.run(
        f"UPDATE cards SET nonce = random() WHERE shown = revision AND {shard.holds('server_id')}"
    )
    await tx.run(
        f"""UPDATE cards SET unsure = ?, not_before = iif(due_since, min(not_before, ?), 0)
            WHERE shown < revision AND NOT private AND {shard.holds("server_id")}""",
        now,
        now + 60,
    )


async def retry_now(tx: Transaction, server_ids: Iterable[int]) -> None:
    await tx.run(
        """UPDATE cards INDEXED BY due_cards SET not_before = 0
           WHERE shown < revision AND due_since
             AND server_id IN (SELECT value FROM json_each(?))""",
        json.dumps(list(server_ids)),
    )


async def postpone(tx: Transaction, card: Card, now: int, until: float) -> None:
    """Note a delivery that failed. The card stays due, with the doubt and the wish that it has.

    Whoever asked for a new message may have none to play on, so its clock stops.
    """
    if card.raised > card.shown:
        await stop_clock(tx, card.subject, now)
    await _update(
        tx,
        """due_since = iif(?, NULL, coalesce(due_since, ?)), not_before = ?, unsure = ?,
           raised = max(raised, ?) WHERE topic = ? AND key = ?""",
        *(until == PARKED, now, until, card.unsure, card.raised, *card.subject),
    )


async def stop_clock(tx: Transaction, subject: Subject, since: int) -> None:
    """Have the clock of a card's match wait until the card is shown, unless it has been."""
    await tx.run(
        f"""UPDATE matches SET unseen = ?
            WHERE ending IS NULL AND NOT unseen AND id = ({_TIMED} AND shown < revision)""",
        *(since, *subject),
    )


async def drop(tx: Transaction, card: Card) -> None:
    """Forget a card, unless it has changed since."""
    await tx.run(
        "DELETE FROM cards WHERE topic = ? AND key = ? AND revision = ?",
        *(*card.subject, card.revision),
    )


async def drop_channel(tx: Transaction, server_id: int, channel_id: int) -> None:
    await tx.run("DELETE FROM cards WHERE server_id = ? AND channel_id = ?", server_id, channel_id)


async def adopt(tx: Transaction, card: Card, found: Iterable[Posted], now: int) -> None:
    """Keep the newest of the messages that show a card, and have the others removed."""
    known = sorted({*found, *filter(None, [card.posted])}, key=lambda posted: posted.message_id)
    newest = known.pop() if known else None
    # The post that was wished for has arrived.
    met = card.revision if newest != card.posted else 0
    await _update(
        tx,
        """posted_in = ?, message_id = ?, unsure = 0, shown = max(shown, ?),
           revision = revision + 1, nonce = iif(?, random(), nonce) WHERE topic = ? AND key = ?""",
        *(*(newest or (None, None)), met, bool(met), *card.subject),
    )
    await discard(tx, card.server_id, known, now)


async def record(
    tx: Transaction, card: Card, stale: Iterable[Posted], now: int, *, final: bool
) -> None:
    """Note that a card has been shown as it is given. If that is how it stands, its clock runs.

    One that is in doubt stays due, and a `final` one is forgotten.
    """
    await discard(tx, card.server_id, stale, now)
    tx.hold(
        f"""UPDATE matches SET unseen = 0, deadline = iif(
               one_clock, deadline + max(? - unseen, 0), ? + patience)
           WHERE unseen AND id = ({_TIMED} AND revision = ?)""",
        *(now, now, *card.subject, card.revision),
    )
    await _update(
        tx,
        """shown = ?, revision = revision + ?, posted_in = ?, message_id = ?, due_since = NULL,
           not_before = ?, unsure = ?, nonce = random() WHERE topic = ? AND key = ?""",
        *(card.revision, bool(card.unsure), *(card.posted or (None, None))),
        *(card.not_before, card.unsure, *card.subject),
    )
    if final and not card.unsure:
        await drop(tx, card)


async def discard(tx: Transaction, server_id: int, stale: Iterable[Posted], now: int) -> None:
    """Have messages removed."""
    for channel_id, message_id in stale:
        await timers.put(tx, timers.Timer(STALE, f"{channel_id}.{message_id}", server_id, now))


async def _touch(tx: Transaction, condition: str, *values: object) -> bool:
    return bool(await _update(tx, f"{_CHANGED} WHERE {condition}", *values))


async def _update(tx: Transaction, change: str, *values: object) -> list[Card]:
    rows = await tx.run(f"UPDATE cards SET {change} RETURNING {_COLUMNS}", *values)
    changed = list(map(_card, rows))
    tx.news.extend(changed)
    return changed


def _card(row: tuple[Any, ...]) -> Card:
    topic, key, posted_in, message_id, *rest = row
    return Card(Subject(topic, key), Posted(posted_in, message_id) if message_id else None, *rest)
