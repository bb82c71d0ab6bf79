"""`!games`: a member's live games, and below them their finished ones."""

from collections.abc import Sequence

from bot.client import Wordspar
from bot.db.records import DIRECT, Audience, Match
from bot.framework import Cog, Context, command, control
from bot.framework.choosing import label
from bot.matches import listing
from bot.text.language import N_, _, day
from bot.ui import (
    Answer,
    Content,
    Control,
    Origin,
    Reply,
    bold_name,
    button,
    dotted,
    lines,
    main_button,
    menu,
    paragraphs,
)

PAGE = 8
_MOST_IN_A_MENU = 25


class MyGamesCog(Cog):
    """Lists a member's games. A list that others can read has only this channel's."""

    category = N_("In any game")

    @command()
    async def games(self, ctx: Context) -> Reply:
        """List your games

        Those that await you come first, and then your finished ones, each with its review.
        """
        content = await self._page(ctx, 1, public=ctx.typed_in_public)
        return Answer(content, private=True)

    @control("games")
    async def turn_page(self, ctx: Context, number: int) -> Reply:
        """Show a page to whoever presses, in private."""
        content = await self._page(ctx, max(number, 1), public=False)
        in_place = ctx.from_private_message or ctx.server_id == DIRECT
        return ctx.in_place(content) if in_place else Answer(content, private=True)

    @control("games-open")
    async def open_game(self, ctx: Context, match_id: int) -> Reply:
        match = await self.bot.matches.redraw(await self.bot.matches.live(ctx, match_id))
        return await ctx.match_card(match, Origin.KEEP)

    async def _page(self, ctx: Context, number: int, *, public: bool) -> Content:
        only_here, skip = public or not ctx.in_server, (number - 1) * PAGE
        async with self.bot.database.read() as tx:
            live = await listing.live_games(tx, ctx, only_here=only_here)
            # One more than a page holds tells whether there is another.
            first = max(skip - len(live), 0)
            finished = await listing.finished_games(
                tx, ctx, range(first, first + PAGE + 1), only_here=only_here, only_public=public
            )
        live.sort(key=lambda match: (not self._awaits(ctx, match), match.deadline))
        rest = [*live[skip:], *finished]
        # A public list has no further pages, so it stretches to hold the live games.
        shown = rest[: max(PAGE, min(len(live), _MOST_IN_A_MENU)) if public else PAGE]
        live = [match for match in shown if not match.ending]
        finished = [match for match in shown if match.ending]
        in_event = any(match.in_event for match in live)
        text = paragraphs(
            "" if in_event else await self.bot.matches.why_no_match(ctx),
            lines(*(self._live_row(ctx, match) for match in live)),
            lines(_("**Finished**"), *(self._finished_row(ctx, each) for each in finished))
            if finished
            else "",
        )
        controls = _menus(ctx, live, finished)
        if public:
            controls.append(main_button(_("All my games, in private"), "games", 1))
            heading = _("These are {player}'s games in this channel.", player=bold_name(ctx.name))
            nothing = _("{player} has no public games in this channel.", player=bold_name(ctx.name))
            text = paragraphs(heading, text) if text else nothing
        else:
            text = text or _("You have no games here yet. `!help` shows how to start one.")
            controls += _page_buttons(number, has_next=len(rest) > PAGE)
        return Content(text, _("Your games"), controls=controls)

    def _awaits(self, ctx: Context, match: Match) -> bool:
        return self.bot.registry.game_of(match).awaits(match, ctx.user_id)

    def _name(self, ctx: Context, match: Match) -> str:
        rival = match.rival_of(ctx.user_id)
        kind = self.bot.registry.game_of(match).label(match)
        return dotted(kind, bold_name(rival.name) if rival else "")

    def _live_row(self, ctx: Context, match: Match) -> str:
        state = _("**Your turn**") if self._awaits(ctx, match) else _("Their turn")
        time_left = _("⏳ ends {when}", when=f"<t:{match.deadline_if_shown(ctx.now)}:R>")
        return lines(self._name(ctx, match), "↳ " + dotted(state, time_left, _link(ctx, match)))

    def _finished_row(self, ctx: Context, match: Match) -> str:
        seat = match.seat_of(ctx.user_id)
        won = any(result.won for result in match.results if seat and result.seat == seat.number)
        return dotted(self._name(ctx, match), _("Won") if won else _("Lost"), day(match.day))


def _link(ctx: Context, match: Match) -> str:
    """Link to a game in another channel: to its card if it is public, or else to the channel."""
    if match.channel_id == ctx.channel_id:
        return ""
    if not match.message_id:
        return f"<#{match.channel_id}>"
    return f"https://discord.com/channels/{match.server_id}/{match.channel_id}/{match.message_id}"


def _menus(ctx: Context, live: Sequence[Match], finished: Sequence[Match]) -> list[Control]:
    """Make the menus that open a game and a review. A public card stays in its own channel."""
    menus = []
    movable = [m for m in live if m.channel_id == ctx.channel_id or m.audience is Audience.PLAYER]
    if movable:
        options = {str(match.id): label(ctx, match, ctx.user_id) for match in movable}
        menus.append(menu(_("Open a game"), options, "games-open"))
    if finished:
        options = {str(m.id): dotted(label(ctx, m, ctx.user_id), day(m.day)) for m in finished}
        menus.append(menu(_("Review a game"), options, "review"))
    return menus


def _page_buttons(number: int, *, has_next: bool) -> list[Control]:
    buttons = []
    if number > 1:
        buttons.append(button(_("Previous"), "games", number - 1))
    if has_next:
        buttons.append(button(_("Next"), "games", number + 1))
    return buttons


async def setup(bot: Wordspar) -> None:
    await bot.add_cog(MyGamesCog(bot))
