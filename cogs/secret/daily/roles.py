"""Whether a role is safe to hand out as a prize, and handing it out."""

from contextlib import suppress

import discord

from bot.delivery.retry import Blocked
from bot.text.language import N_, _
from cogs.secret.daily.store.titles import RoleChange

TWO_FACTOR_REQUIRED = 60003
# Where the app's name for a permission is not discord.py's.
_SHOWN_AS = {"read_messages": N_("View Channel"), "manage_guild": N_("Manage Server")}


def why_unsafe(role: discord.Role) -> str:
    """Say why winning a word game must not bring this role, or return nothing if it may."""
    if role.is_default() or role.managed:
        return _("Discord gives that role out itself. Make a role for the champion.")
    everyone = role.guild.default_role
    extra = role.permissions.value & ~everyone.permissions.value
    for channel in role.guild.channels:
        allowed, _denied = channel.overwrites_for(role).pair()
        if allowed.value:
            extra |= allowed.value & ~channel.permissions_for(everyone).value
    if not extra:
        return ""
    named = next((name for name, granted in discord.Permissions(extra) if granted), "?")
    shown = _(_SHOWN_AS[named]) if named in _SHOWN_AS else named.replace("_", " ").title()
    return _(
        "That role grants {permission}, which other members lack. "
        "Choose a role with no permissions of its own.",
        permission=shown,
    )


def why_not_theirs_to_give(member: discord.Member, role: discord.Role) -> str:
    if member.id == role.guild.owner_id:
        return ""
    if not member.guild_permissions.manage_roles:
        return _("You could not give that role yourself: that needs the Manage Roles permission.")
    if role >= member.top_role:
        return _("You could not give that role: it is not below yours.")
    return ""


def why_not_given(server: discord.Guild, role_id: int) -> str:
    """Say what keeps the bot from moving the champion's role, or return nothing if it can."""
    role = server.get_role(role_id)
    if not role:
        return _("⚠️ The champion's role no longer exists.")
    if not server.me.guild_permissions.manage_roles:
        return _("⚠️ I need the Manage Roles permission to move the champion's role.")
    if role >= server.me.top_role:
        return _("⚠️ My role must be above the champion's role for me to move it.")
    if why_unsafe(role):
        return _("⚠️ The champion's role now grants more, so I do not give it.")
    return ""


async def change(server: discord.Guild, wanted: RoleChange) -> bool:
    """Give or take the role, and say whether the member is still there. Raises if it cannot."""
    if not (role := server.get_role(wanted.role_id)):
        return True
    may_move = server.me.guild_permissions.manage_roles and role < server.me.top_role
    if not may_move or (wanted.give and why_unsafe(role)):
        raise Blocked
    with suppress(discord.NotFound):
        member = await server.fetch_member(wanted.user_id)
        move = member.add_roles if wanted.give else member.remove_roles
        await move(role, reason=_("The daily's champion of the week"))
        return True
    return False
