"""The application's settings at Discord: what Wordspar needs of them, and setting them."""

from dataclasses import dataclass
from typing import Any

import discord

from bot.client import PERMISSIONS
from bot.ops.connecting import logged_in
from bot.refusal import Refusal
from bot.ui import tile_images

DESCRIPTION = "Two word games that take a minute, with hints that are provably the best. Try /help."
_SCOPES = {"bot", "applications.commands"}


@dataclass(frozen=True)
class Change:
    """Something to set, as the host is told of it and as arguments for `AppInfo.edit`."""

    description: str
    arguments: dict[str, Any]


async def fetch(token: str) -> discord.AppInfo:
    async with logged_in(token) as client:
        return await client.application_info()


async def set_up(token: str) -> None:
    """Make every change that is needed, in one request."""
    async with logged_in(token) as client:
        application = await client.application_info()
        arguments: dict[str, Any] = {}
        for change in changes(application):
            arguments |= change.arguments
        try:
            await application.edit(**arguments)
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            raise Refusal(
                f"Discord refused to change the application: {error}. Make the changes at "
                "https://discord.com/developers/applications."
            ) from None


def changes(application: discord.AppInfo) -> list[Change]:
    """List what an application lacks. Whatever its owner has chosen besides is kept."""
    found = []
    if not reads_messages(application):
        flags = discord.ApplicationFlags(
            gateway_message_content_limited=True,
            gateway_guild_members_limited=application.flags.gateway_guild_members_limited,
            gateway_presence_limited=application.flags.gateway_presence_limited,
        )
        found.append(Change("Turn on Message Content, which ! commands need", {"flags": flags}))
    if not has_install_settings(application):
        found.append(Change("Set the scopes and permissions of an install", _install(application)))
    if not application.icon:
        found.append(Change("Add an icon", {"icon": tile_images.icon()}))
    if not application.description:
        found.append(Change("Add a description", {"description": DESCRIPTION}))
    return found


def reads_messages(application: discord.AppInfo) -> bool:
    flags = application.flags
    return flags.gateway_message_content or flags.gateway_message_content_limited


def has_install_settings(application: discord.AppInfo) -> bool:
    """Say whether Discord's Add App button gives the bot what it needs, if there is that button."""
    if not application.bot_public:  # Discord allows a private one no default install.
        return True
    scopes, permissions = _server_install(application)
    return scopes >= _SCOPES and permissions >= PERMISSIONS


def invite_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, permissions=PERMISSIONS)


def _server_install(application: discord.AppInfo) -> tuple[set[str], discord.Permissions]:
    config = application.guild_integration_config
    if not config or not config.oauth2_install_params:
        return set(), discord.Permissions.none()
    return set(config.oauth2_install_params.scopes), config.oauth2_install_params.permissions


def _install(application: discord.AppInfo) -> dict[str, Any]:
    scopes, permissions = _server_install(application)
    arguments = {
        "guild_install_scopes": sorted(scopes | _SCOPES),
        "guild_install_permissions": permissions | PERMISSIONS,
    }
    if application.user_integration_config:  # Left out, it would be turned off.
        arguments["user_install_scopes"] = ["applications.commands"]
    return arguments
