"""The outbox's queries: which cards are due, and what came of sending each.

Some columns are named differently from the fields of `StoredCard`. `cards.COLUMNS` pairs them.
"""

import json
from collections.abc import Iterable

from bot.db import cards, timers
from bot.db.cards import AWAITS_PRESS, MATCH_CARD, CardId, MessageRef, StoredCard
from bot.db.servers import Shard
from bot.db.timers import TimerKind
from bot.db.transaction import Transaction

STALE_MESSAGE = TimerKind("stale message", MessageRef)
"""The timer that deletes a card's old message."""

_THIS_CARD = "topic = :kind AND key = :key"
# The match whose clock waits for this card.
_ITS_MATCH = f"SELECT match_id FROM cards WHERE {_THIS_CARD} AND timed"


async def ready(
    tx: Transaction, shard: Shard, now: float, limit: int
) -> tuple[list[StoredCard], float | None]:
    """Return the due cards that may be sent now, and the time at which the next one may."""
    due = f"cards INDEXED BY due_cards WHERE shown < revision AND {shard.holds('server_id')}"
    select = f"SELECT {cards.COLUMNS} FROM {due} AND not_before <= :now LIMIT :limit"
    found = await tx.fetch_all(StoredCard, select, now=now, limit=limit)
    later = await tx.fetch_value(
        f"SELECT min(not_before) FROM {due} AND not_before > :now", now=now
    )
    return found, later


async def recover(tx: Transaction, shard: Shard, now: float) -> None:
    """Prepare for a start: the last process may have posted any card that it left due.

    The others get new nonces: if this is a restored backup, theirs may have been used since.
    """
    ours = shard.holds("server_id")
    await tx.execute(f"UPDATE cards SET nonce = random() WHERE shown = revision AND {ours}")
    await tx.execute(
        f"""UPDATE cards
            SET unsure = :now, not_before = iif(due_since, min(not_before, :now + 60), 0)
            WHERE shown < revision AND NOT private AND {ours}""",
        now=now,
    )


async def redraw_countdowns(tx: Transaction, shard: Shard, longest_limit: int) -> None:
    """Make due the cards that may show a countdown of their own, and those of some matches.

    Those matches have a time limit of at most `longest_limit`. The cards can be many, so they are
    not announced, and `ready` finds them in their turn.
    """
    await tx.execute(
        f"""UPDATE cards SET revision = revision + 1
            WHERE {shard.holds("server_id")} AND (
                ((topic = :match OR timed) AND message_id NOT NULL
                 AND (SELECT patience FROM matches WHERE id = match_id) <= :longest_limit)
                OR (topic, key) IN (SELECT kind, key FROM timers WHERE span NOT NULL)
                OR (private AND topic != :match))""",
        longest_limit=longest_limit,
        match=MATCH_CARD.name,
    )


async def retry_now(tx: Transaction, server_ids: Iterable[int]) -> None:
    """End the wait of these servers' failing cards."""
    await tx.execute(
        """UPDATE cards INDEXED BY due_cards SET not_before = 0
           WHERE shown < revision AND due_since
             AND server_id IN (SELECT value FROM json_each(:servers))""",
        servers=json.dumps(list(server_ids)),
    )


async def show_once_more(tx: Transaction, card: StoredCard) -> None:
    """Make an up-to-date card due. One that has just been forgotten is kept again."""
    tx.defer(
        """INSERT INTO cards (topic, key, server_id, channel_id, private, posted_in, message_id,
                              revision, shown, raised, rung, nonce)
           SELECT :kind, :key, id, :channel_id, :private, :posted_in, :message_id,
                  :revision, :revision, :repost_revision, :ping_revision, random()
           FROM servers WHERE id = :server_id ON CONFLICT DO NOTHING""",
        **card._asdict(),
    )
    await cards.redraw(tx, card.id)


async def record_success(
    tx: Transaction, card: StoredCard, stale: Iterable[MessageRef], now: int, *, final: bool
) -> None:
    """Record that `card.revision` is on the screen. If that is the newest, its clock starts.

    A card that may have a second message stays due, and a `final` one is forgotten.
    """
    _delete_later(tx, card.server_id, stale, now)
    tx.defer(
        f"""UPDATE matches SET unseen = 0,
                deadline = iif(one_clock, deadline + max(:now - unseen, 0), :now + patience)
            WHERE unseen AND id = ({_ITS_MATCH} AND revision = :revision)""",
        now=now,
        **card._asdict(),
    )
    await cards.update(
        tx,
        f"""shown = :revision, revision = revision + (:maybe_sent_at != 0), due_since = NULL,
            posted_in = :posted_in, message_id = :message_id, not_before = :not_before,
            unsure = :maybe_sent_at, nonce = random() WHERE {_THIS_CARD}""",
        **card._asdict(),
    )
    if final and not card.maybe_sent_at:
        await forget(tx, card)


async def record_failure(tx: Transaction, card: StoredCard, now: int, retry_at: float) -> None:
    """Leave a card due. Whoever asked for a new message may have none, so their clock stops."""
    if card.wants_repost:
        await pause_clock(tx, card.id, now)
    await cards.update(
        tx,
        f"""due_since = iif(:awaits_press, NULL, coalesce(due_since, :now)), not_before = :retry_at,
            unsure = :maybe_sent_at, raised = max(raised, :repost_revision) WHERE {_THIS_CARD}""",
        awaits_press=retry_at == AWAITS_PRESS,
        now=now,
        retry_at=retry_at,
        **card._asdict(),
    )


async def record_search(
    tx: Transaction, card: StoredCard, found: Iterable[MessageRef], now: int
) -> None:
    """Keep the newest of the messages that show a card, and have the others deleted."""
    messages = sorted({*found, *filter(None, [card.message])}, key=lambda each: each.message_id)
    newest = messages.pop() if messages else None
    await cards.update(
        tx,
        f"""posted_in = :posted_in, message_id = :message_id, unsure = 0, revision = revision + 1,
            shown = iif(:post_arrived, max(shown, :revision), shown),
            nonce = iif(:post_arrived, random(), nonce) WHERE {_THIS_CARD}""",
        post_arrived=newest != card.message,
        **card.shown_in(newest)._asdict(),
    )
    _delete_later(tx, card.server_id, messages, now)


async def pause_clock(tx: Transaction, card_id: CardId, since: int) -> None:
    """Have the clock of a card's match wait until the card is shown, unless it has been."""
    await tx.execute(
        f"""UPDATE matches SET unseen = :since
            WHERE ending IS NULL AND NOT unseen AND id = ({_ITS_MATCH} AND shown < revision)""",
        since=since,
        **card_id._asdict(),
    )


async def forget(tx: Transaction, card: StoredCard) -> None:
    """Stop keeping a card, unless it has changed since. Its message stays."""
    tx.defer(f"DELETE FROM cards WHERE {_THIS_CARD} AND revision = :revision", **card._asdict())


async def forget_channel(tx: Transaction, server_id: int, channel_id: int) -> None:
    await tx.execute(
        "DELETE FROM cards WHERE server_id = :server_id AND channel_id = :channel_id",
        server_id=server_id,
        channel_id=channel_id,
    )


def _delete_later(
    tx: Transaction, server_id: int, messages: Iterable[MessageRef], now: int
) -> None:
    for message in messages:
        timers.put(tx, STALE_MESSAGE.at(message, server_id, now))
