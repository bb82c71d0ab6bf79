"""Presses as a real network delivers them, and simcord does not: late, or several at once."""

from typing import NamedTuple

import discord
from simcord import InteractionResult, interactions
from simcord.backend import serializers

from tests.support.world import Seen


class Press(NamedTuple):
    """A member's use of a control, on a card as they last saw it."""

    member: object
    seen: Seen
    label: str
    """A button's label, or a choice in a menu."""


async def press_together(w, *presses):
    """Deliver the presses before the bot has handled any. Each must be acknowledged."""
    backend, records = w.env.backend, []
    for member, seen, label in presses:
        channel_id = seen.message.channel.id
        record, payload = interactions.base_payload(
            backend,
            type=discord.InteractionType.component.value,
            channel_id=channel_id,
            guild_id=w.guild.id,
            user_id=member.id,
            data=_data(seen, label),
        )
        record.source_message_id = seen.message.id
        message = serializers.message_payload(
            backend, backend.messages[channel_id][seen.message.id]
        )
        backend.emit("INTERACTION_CREATE", {**payload, "message": dict(message)})
        records.append(record)
    await w.env.settle(idle=0.001)
    results = [InteractionResult(w.env, record) for record in records]
    assert all(result.acknowledged for result in results)
    return results


def _data(seen, label):
    for control in (control for row in seen.message.components for control in row.children):
        data = {"custom_id": control.custom_id, "component_type": control.type.value}
        if getattr(control, "label", None) == label:
            return data
        if label in [option.value for option in getattr(control, "options", ())]:
            return {**data, "values": [label]}
    raise LookupError(f"{label!r} is not on {seen}")
