"""Discord's JSON objects, with the fields that it sends in practice."""

import re

import discord

from tests.support.messages import Json

BOT_ID = 900_000_000_000_000_001
UPLOAD_LIMIT = 10 << 20
_LONG_AGO = "2024-01-01T00:00:00+00:00"
_last_id = 0


def snowflake() -> int:
    """The greatest id yet. It must be current, as discord.py reads a thing's age from it."""
    global _last_id
    _last_id = max(_last_id + 1, discord.utils.time_snowflake(discord.utils.utcnow()))
    return _last_id


def restart_ids() -> None:
    """The clock has been set to another time."""
    global _last_id
    _last_id = 0


def users_in(text: str) -> list[int]:
    return [int(user_id) for user_id in re.findall(r"<@!?(\d+)>", text)]


def roles_in(text: str) -> list[int]:
    return [int(role_id) for role_id in re.findall(r"<@&(\d+)>", text)]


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


def thread(parent_id: int, archived: bool, locked: bool, private: bool) -> Json:
    """What a thread has beyond a channel."""
    about = {"archived": archived, "locked": locked, "auto_archive_duration": 60}
    return {
        "type": 12 if private else 11,
        "parent_id": str(parent_id),
        "owner_id": "1",
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": about | {"archive_timestamp": _LONG_AGO},
    }


def guild(server_id: int, channels: list[Json], roles: list[Json], bot: Json) -> Json:
    return {
        "id": str(server_id),
        "name": "Loopback",
        "owner_id": "1",
        "unavailable": False,
        "member_count": 1,
        "roles": roles,
        "members": [bot],
        "channels": channels,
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


def interaction(kind: discord.InteractionType, server_id: int, channel_id: int, data: Json) -> Json:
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
        "attachment_size_limit": UPLOAD_LIMIT,
    }
