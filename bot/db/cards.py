"""Live cards, as features use them: show one, redraw one, or ask how one stands.

A card's row holds no text. It is drawn when it is sent, so ten changes that wait together are one
edit. `bot/delivery/outbox.py` does the sending, and `bot/db/outbox.py` has its queries.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from bot.db.keys import format_key, parse_key
from bot.db.transaction import Transaction

K = TypeVar("K")

AWAITS_PRESS = float("inf")
"""The `not_before` of a card that only a member's next press can show."""

COLUMNS = """topic AS kind, key, server_id, channel_id, private, posted_in, message_id, revision,
             shown AS shown_revision, raised AS repost_revision, rung AS ping_revision,
             due_since AS failing_since, not_before, unsure AS maybe_sent_at, nonce"""
"""The columns of `cards`, under the names of `StoredCard`'s fields."""

# A change may come with a new token, so a card that awaits a press is worth another try.
_NEXT_REVISION = "revision = revision + 1, not_before = iif(not_before = 1e999, 0, not_before)"


class CardId(NamedTuple):
    """Names a card. The kind says which cog draws it, and the key which one it is."""

    kind: str
    key: str


@dataclass(frozen=True)
class CardKind(Generic[K]):
    """A kind of live card, and the type of its keys. `@live_card` gives it a way to be drawn."""

    name: str
    """As stored, and as written in its controls' ids."""
    key_type: type[K]
    follows_chat: bool = False
    """If it changes when it has scrolled out of sight, it is posted afresh at the bottom."""
    editable: bool = True
    """If False, it stays as it was posted until it is removed."""

    def id(self, key: K) -> CardId:
        return CardId(self.name, format_key(key))

    def key_of(self, card_id: CardId) -> K:
        return parse_key(self.key_type, card_id.key)


MATCH_CARD = CardKind("match", int, follows_chat=True)
"""A match's own card, by the match's id."""


class MessageRef(NamedTuple):
    """Where a message is."""

    channel_id: int
    message_id: int


class StoredCard(NamedTuple):
    """A row of `cards`: how far one card's delivery has got."""

    kind: str
    key: str
    server_id: int
    channel_id: int
    private: bool
    posted_in: int | None
    message_id: int | None
    revision: int
    """Each change adds one."""
    shown_revision: int
    """The revision that is on the screen."""
    repost_revision: int
    """The last revision that asked for a new message at the bottom of the channel."""
    ping_revision: int
    """The last revision that asked for the card's mention to notify."""
    failing_since: int | None
    """When its delivery first failed, if the last attempt did."""
    not_before: float
    """Until this time, only a member's request sends it."""
    maybe_sent_at: float
    """When a message may have been posted for it without being recorded, or 0."""
    nonce: int
    """A random number for its next post. It stays the same until that post has been recorded."""

    @property
    def id(self) -> CardId:
        return CardId(self.kind, self.key)

    @property
    def message(self) -> MessageRef | None:
        """The public message that shows it."""
        if self.posted_in and self.message_id:
            return MessageRef(self.posted_in, self.message_id)
        return None

    @property
    def is_due(self) -> bool:
        return self.shown_revision < self.revision

    @property
    def wants_repost(self) -> bool:
        return self.shown_revision < self.repost_revision

    @property
    def ready_at(self) -> float:
        """When it may next be sent. The wait between edits does not hold back a repost."""
        between_edits = not self.failing_since and self.not_before != AWAITS_PRESS
        return 0 if between_edits and self.wants_repost else self.not_before

    def shown_in(self, message: MessageRef | None) -> "StoredCard":
        """Return a copy that has this message, or none."""
        posted_in, message_id = message or (None, None)
        return self._replace(posted_in=posted_in, message_id=message_id)


class CardStatus(NamedTuple):
    """What a feature may ask about a card's delivery."""

    key: str
    posted: bool
    """It has reached its channel."""
    pinged: bool
    """It has asked for its mention to notify."""
    awaits_press: bool
    """It is private, and the bot has no token left with which to change it."""
    up_to_date: bool


async def show(
    tx: Transaction,
    card_id: CardId,
    server_id: int,
    channel_id: int,
    *,
    repost: bool = False,
    ping: bool = False,
    private: bool = False,
    match_id: int | None = None,
    starts_clock: bool = False,
) -> None:
    """Have a card drawn and sent once the transaction has committed, creating it if need be.

    `repost` moves it to the bottom of the channel, and `ping` does so with its mention. A card with
    a `match_id` is redrawn whenever that match changes. With `starts_clock`, the match's clock
    waits until the card has been shown.
    """
    tx.announcements += await tx.fetch_all(
        StoredCard,
        f"""INSERT INTO cards (topic, key, server_id, channel_id, match_id, private, timed,
                               revision, raised, rung, nonce)
            VALUES (:kind, :key, :server_id, :channel_id, :match_id, :private, :starts_clock,
                    1, :repost, :ping, random())
            ON CONFLICT DO UPDATE SET channel_id = :channel_id, {_NEXT_REVISION},
                match_id = coalesce(:match_id, match_id),
                timed = iif(:match_id, :starts_clock, timed),
                raised = iif(:repost, revision + 1, raised),
                rung = iif(:ping, revision + 1, rung)
            RETURNING {COLUMNS}""",
        server_id=server_id,
        channel_id=channel_id,
        match_id=match_id,
        private=private,
        starts_clock=starts_clock,
        repost=repost or ping,
        ping=ping,
        **card_id._asdict(),
    )


async def redraw(tx: Transaction, card_id: CardId) -> None:
    """Have a card drawn again, if it is still live."""
    await _redraw(tx, "topic = :kind AND key = :key", **card_id._asdict())


async def redraw_all(tx: Transaction, kind: CardKind[Any], key_prefix: str) -> bool:
    """Redraw the live cards whose keys begin with this text, and say whether there are any."""
    condition = "topic = :kind AND key GLOB :pattern"
    return await _redraw(tx, condition, kind=kind.name, pattern=f"{key_prefix}*")


async def forget_all(tx: Transaction, kind: CardKind[Any], key_prefix: str) -> None:
    """Stop keeping the cards whose keys begin with this text. Their messages stay."""
    sql = "DELETE FROM cards WHERE topic = :kind AND key GLOB :pattern"
    await tx.execute(sql, kind=kind.name, pattern=f"{key_prefix}*")


async def redraw_server(tx: Transaction, server_id: int) -> None:
    """Redraw a server's public cards, other than those of matches."""
    condition = "server_id = :server_id AND match_id IS NULL AND NOT private"
    await _redraw(tx, condition, server_id=server_id)


async def redraw_match(tx: Transaction, match_id: int) -> None:
    """Redraw every card that shows a match. Once in a transaction is enough."""
    if tx.is_first_time(("redraw", match_id)):
        await _redraw(tx, "match_id = :match_id", match_id=match_id)


async def status(tx: Transaction, card_id: CardId) -> CardStatus | None:
    """Say how a card's delivery stands, or return None if the card is not live."""
    found = await _statuses(tx, "key = :key", **card_id._asdict())
    return found.get(card_id.key)


async def statuses_of(
    tx: Transaction, kind: CardKind[Any], card_ids: Iterable[CardId]
) -> dict[str, CardStatus]:
    """Return, by key, the status of those of these cards that are live."""
    keys = json.dumps([card_id.key for card_id in card_ids])
    return await _statuses(
        tx, "key IN (SELECT value FROM json_each(:keys))", kind=kind.name, keys=keys
    )


async def live_keys(tx: Transaction, kind: CardKind[K]) -> list[K]:
    """Return the key of every live card of a kind."""
    keys = await tx.fetch_column("SELECT key FROM cards WHERE topic = :kind", kind=kind.name)
    return [parse_key(kind.key_type, key) for key in keys]


async def update(tx: Transaction, change: str, /, **parameters: object) -> bool:
    """Run `UPDATE cards SET change`, tell the outbox, and say whether any row changed."""
    sql = f"UPDATE cards SET {change} RETURNING {COLUMNS}"
    changed = await tx.fetch_all(StoredCard, sql, **parameters)
    tx.announcements += changed
    return bool(changed)


async def _redraw(tx: Transaction, condition: str, /, **parameters: object) -> bool:
    return await update(tx, f"{_NEXT_REVISION} WHERE {condition}", **parameters)


async def _statuses(
    tx: Transaction, condition: str, /, **parameters: object
) -> dict[str, CardStatus]:
    found = await tx.fetch_all(
        CardStatus,
        f"""SELECT key, message_id NOT NULL AS posted, rung AS pinged,
                   not_before = 1e999 AS awaits_press, shown = revision AS up_to_date
            FROM cards WHERE topic = :kind AND {condition}""",
        **parameters,
    )
    return {card.key: card for card in found}
