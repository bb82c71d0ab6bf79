"""Finding cards on a member's screen, without reading every message of a long channel."""

from collections import defaultdict

from simcord import ResponseMessage

from bot.ui.controls import read_stamp
from tests.support.world import Seen


def cards_in(w, channel, member=None):
    """The stored messages of each card, as their controls name it. Oldest first."""
    found = defaultdict(list)
    for message in w.env.backend.messages.get(channel.id, {}).values():
        if message.visible_to(member and member.id):
            for card in {read_stamp(control).card for control in control_ids(message)} - {None}:
                found[card].append(message)
    return found


def newest_card(w, channel, topic, member=None):
    found = cards_in(w, channel, member).items()
    messages = [message for card, shown in found if card.kind == topic for message in shown]
    return read(w, max(messages, key=lambda message: message.id)) if messages else None


def control_ids(message):
    return [control["custom_id"] for row in message.components for control in row["components"]]


def read(w, message):
    return Seen(ResponseMessage(w.env, message).message)
