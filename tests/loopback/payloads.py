"""Discord's JSON objects, with the fields that it sends in practice."""

from collections.abc import Iterable
from itertools import count
from typing import Any

import discord

from bot.client import PERMISSIONS

Json = dict[str, Any]

BOT_ID = 900_000_000_000_000_001
_LONG_AGO = "2024-01-01T00:00:00+00:00"
_serial = count()


def snowflake() -> int:
    """A fresh id. It must be current, as discord.py reads an interaction's age from it."""
    return discord.utils.time_snowflake(discord.utils.utcnow()) + next(_serial) % (1 << 22)


def user(user_id: int) -> Json:
    return {
        "id": str(user_id),
        "username": "Wordspar" if user_id == BOT_ID else f"member{user_id}",
        "global_name": None,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(**fields: object) -> Json:
    return {"roles": [], "joined_at": _LONG_AGO, "deaf": False, "mute": False, "flags": 0, **fields}


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Wordspar",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def channel(channel_id: int) -> Json:
    return {
        "id": str(channel_id),
        "type": 0,
        "name": "games",
        "position": 0,
        "permission_overwrites": [],
    }


def guild(server_id: int, channel_ids: Iterable[int]) -> Json:
    everyone = {"id": str(server_id), "name": "@everyone", "permissions": str(PERMISSIONS.value)}
    return {
        "id": str(server_id),
        "name": "Loopback",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": [everyone],
        "members": [member(user=user(BOT_ID))],
        "channels": [channel(channel_id) for channel_id in channel_ids],
    }


def message(channel_id: int, author_id: int, body: Json) -> Json:
    return {
        "id": str(snowflake()),
        "type": 0,
        "channel_id": str(channel_id),
        "author": user(author_id),
        "content": body.get("content") or "",
        "embeds": body.get("embeds") or [],
        "components": body.get("components") or [],
        "flags": body.get("flags") or 0,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": _LONG_AGO,
        "edited_timestamp": None,
    }


def interaction(
    kind: discord.InteractionType, server_id: int, channel_id: int, user_id: int, data: Json
) -> Json:
    interaction_id = snowflake()
    return {
        "id": str(interaction_id),
        "token": f"interaction-token-{interaction_id}",
        "application_id": str(BOT_ID),
        "type": kind.value,
        "version": 1,
        "data": data,
        "guild_id": str(server_id),
        "channel_id": str(channel_id),
        "channel": channel(channel_id),
        "member": member(user=user(user_id), permissions=str(PERMISSIONS.value)),
        "app_permissions": str(PERMISSIONS.value),
        "attachment_size_limit": 10 << 20,
    }
