"""A live card as the answer to an interaction, which Discord's rate limits do not hold up."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord

from bot.client import Wordspar
from bot.store.cards import Posted
from cogs.chat import sending
from cogs.chat.clock import now
from cogs.chat.publishing.courier import card_on
from cogs.chat.publishing.publisher import Publisher
from cogs.chat.publishing.slot import Slot
from cogs.chat.reply import Place, Reply


async def answer_with_card(
    publisher: Publisher,
    interaction: discord.Interaction[Wordspar],
    reply: Reply,
    slot: Slot,
    drawn: int,
    acknowledge: Callable[[], Awaitable[object]],
) -> bool:
    """Show the card, or leave it due for the publisher. True if the interaction has shown it."""
    subject, origin = slot.card.subject, interaction.message
    replaces = bool(origin and reply.place is not Place.KEEP)
    if origin and replaces and origin.flags.ephemeral and not reply.private:
        # A question has been answered. It goes, and the card changes where it stands.
        publisher.private.forget(subject, origin.id)
        await sending.remove_origin(interaction)
        return False
    # On a private question, a private card takes its place, and the card's old message goes.
    on_a_copy = origin and replaces and origin.flags.ephemeral == reply.private
    pressed = Posted(origin.channel.id, origin.id) if origin and on_a_copy else None
    if slot.lock.locked() or slot.resting:
        await acknowledge()
        if pressed and pressed == slot.posted:
            return False  # However many press together, one edit serves them all.
    async with slot.lock:
        await publisher.reopen(slot)
        revision, shown = slot.card.revision, reply
        if revision != drawn:
            shown = await publisher.draw(subject) or reply
        rise, ring = slot.take_wishes()
        in_place = bool(pressed)
        if origin and pressed and not reply.private:
            buried = publisher.kinds[subject.topic].follows and publisher.traffic.buried(pressed)
            # With no known message, any will do that does not belong to another card.
            free = card_on(origin) in (None, subject, reply.succeeds)
            own = pressed == slot.posted if slot.posted else free
            in_place = own and not (rise or buried)
        if in_place or not ring:
            shown = replace(shown, ping=None, ping_role=None)
        sent = await sending.show(interaction, shown, in_place=in_place)
        if not sent:
            slot.miss(post=not in_place, ring=ring)
            return False
        if not reply.private:
            if pressed and pressed.message_id != sent.message_id and pressed != slot.posted:
                slot.litter.append(pressed)
            slot.move_to(Posted(interaction.channel_id or 0, sent.message_id))
        publisher.delivered(slot, revision, shown)
        publisher.private.forget(subject, sent.message_id)
        if reply.private:
            await publisher.private.keep(subject, None, sent, shown, now())
    if origin and reply.private:
        await publisher.private.withdraw(subject, origin.id, now())
    await publisher.private.clear_asides(subject, shown, now())
    return True
