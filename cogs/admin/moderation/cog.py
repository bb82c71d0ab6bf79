"""`!member` and `!stop`. Neither is hidden as a slash command, since moderators need them."""

import re
from collections.abc import Collection
from typing import Annotated

import discord
from discord import app_commands

from bot.client import Wordspar
from bot.db.marks import Mark
from bot.db.records import Audience
from bot.db.transaction import Transaction
from bot.framework import Cog, Context, Member, OneOf, Person, command, control
from bot.framework.choosing import label, question_with
from bot.framework.options import Mention
from bot.matches.seating import SeveralGames
from bot.refusal import Refusal
from bot.servers.config import Config
from bot.servers.settings import role_setting
from bot.text.language import N_, _, ngettext
from bot.ui import Content, Control, Reply, bold_name, button
from cogs.admin.moderation import cards, store
from cogs.admin.moderation.service import ModerationService

_ACTIONS = {"unrank": Mark.UNRANKED, "restore": Mark.CLEARED, "clear": Mark.CLEARED}
_MENTION_OR_ID = re.compile(r"<@!?([0-9]{1,19})>|\b([0-9]{15,19})\b")
_MODERATORS = role_setting(
    "moderators", N_("Moderators"), N_("That role may use `!stop` and `!member`, as managers may.")
)
_NAME_ONE = N_("Name one member: type @ and pick them, or give their id.")


class _MemberId(Mention):
    """The id of a member. One who has left can be named by an old mention, or by the id itself."""

    def take(self, ctx: Context, text: str) -> tuple[int | None, str]:
        if not text:
            return None, ""
        named = {int(mention or bare) for mention, bare in _MENTION_OR_ID.findall(text)}
        if len(named) != 1 or max(named) >= 2**63:
            raise Refusal(_(_NAME_ONE))
        return named.pop(), _MENTION_OR_ID.sub(" ", text)

    def from_slash(self, ctx: Context, value: Person) -> int:
        return value.id


class ModerationCog(Cog):
    """Lets moderators take members off the leaderboards, and end games."""

    category = N_("For moderators")
    server_only = True

    def __init__(self, bot: Wordspar) -> None:
        super().__init__(bot)
        self.settings = {"moderators": _MODERATORS}
        self._service = ModerationService(bot.database, bot.registry.cogs)

    @command(usage="[@member [unrank|restore|clear]]", requires=[Context.require_moderator])
    @app_commands.describe(
        member="Leave empty for all who are held or unranked", action="What to do"
    )
    async def member(
        self,
        ctx: Context,
        *,
        member: Annotated[int | None, _MemberId()] = None,
        action: Annotated[str, OneOf(_ACTIONS)] = "",
    ) -> Reply:
        """Show or change a member's standing

        `unrank` takes them off every leaderboard, crown and role, and makes their games friendlies.
        `restore` undoes that, and `clear` lifts a hold. For one who has left, give their id.
        """
        if member is None and action:
            raise Refusal(_(_NAME_ONE))
        if member is None:
            return await self.show_marked(ctx)
        if action:
            return await self.set_standing(ctx, member, action)
        return await self.show_member(ctx, member)

    @control("members")
    async def show_marked(self, ctx: Context) -> Reply:
        return cards.overview(await self._service.marked(ctx))

    @control("member")
    async def show_member(self, ctx: Context, user_id: int) -> Reply:
        return cards.member(await self._service.profile(ctx, user_id))

    @control("member-set")
    async def set_standing(self, ctx: Context, user_id: int, action: str) -> Reply:
        marking = (await self._service.profile(ctx, user_id)).marking
        if action == "clear" and marking and marking.mark is Mark.UNRANKED:
            raise Refusal(
                _("They are unranked, and `clear` only lifts a hold. `restore` ranks them.")
            )
        profile = await self._service.mark(ctx, user_id, _ACTIONS[action])
        if ctx.pressed_message and not ctx.from_private_message:
            return ctx.in_place(cards.public_member(profile))
        return cards.member(profile)

    @command(usage="[@member]")
    @app_commands.describe(member="Leave empty for this channel's game")
    async def stop(self, ctx: Context, *, member: Member = None) -> Reply:
        """End a game with no result"""
        if not member and (event_card := await self.bot.matches.stop_event(ctx)):
            return await ctx.card(event_card)
        user_id = member.id if member else None
        try:
            return await self.stop_match(ctx, None, user_id)
        except SeveralGames as several:
            labelled = [(label(ctx, match, user_id or 0), match.id) for match in several.matches]
            buttons = [button(text, "stop", match_id, user_id) for text, match_id in labelled]
            return question_with(ctx, str(several), buttons)

    @control("stop")
    async def stop_match(self, ctx: Context, match_id: int | None, user_id: int | None) -> Reply:
        match = await self.bot.matches.stop(ctx, user_id, match_id)
        seat = match.seat_of(user_id) if user_id else None
        player = bold_name(seat.name) if seat else ""
        if not match.ending:
            return Content(_("{player} is out of the game. The others play on.", player=player))
        if match.channel_id == ctx.channel_id and match.audience is not Audience.PLAYER:
            return await ctx.match_card(match)
        text = N_("I stopped the game in {channel}, with no result.")
        if seat:
            text = N_("I stopped the game of {player} in {channel}, with no result.")
        return Content(_(text, player=player, channel=f"<#{match.channel_id}>"))

    def panel_buttons(self) -> list[Control]:
        return [cards.overview_button()]

    async def setting_problems(self, server: discord.Guild, config: Config) -> list[str]:
        problems = []
        if held := await self._service.count_held(server.id):
            waiting = ngettext(
                "⚠️ {count} member awaits a moderator. `/member` shows who, in private.",
                "⚠️ {count} members await a moderator. `/member` shows who, in private.",
                held,
            )
            problems.append(waiting)
        if config.moderators and not server.get_role(config.moderators):
            problems.append(_("⚠️ The moderators' role no longer exists."))
        return problems

    async def export_member(self, tx: Transaction, user_id: int) -> dict[str, object]:
        return {"moderation": await store.export(tx, user_id)}

    async def erase_member(
        self, tx: Transaction, user_id: int, server_ids: Collection[int], now: int
    ) -> None:
        await store.erase(tx, user_id)


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(ModerationCog(bot))
