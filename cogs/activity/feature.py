"""The declaration of `!stats server`, and its card."""

from datetime import timedelta

from discord.ext import commands

from bot import scoring
from bot.client import Wordspar
from bot.language import _, day, ngettext, number, translated
from cogs.activity import store
from cogs.chat.call import Call
from cogs.chat.feature import Feature
from cogs.chat.pictures import Trend, picture
from cogs.chat.registry import add_feature, registry_of
from cogs.chat.reply import Reply
from cogs.chat.text import lines

_DAYS = 8 * 7


class Activity(commands.Cog):
    """It has no command of its own: `!stats` hands the word "server" to its control."""


async def server_stats(call: Call) -> Reply:
    actor = call.actor
    actor.require_server(_("Here `!stats` shows only your own."))
    actor.require_game_channel()
    await call.warn_if_slow()
    days = [actor.today - timedelta(days=ago) for ago in reversed(range(_DAYS))]
    weeks = (scoring.period_days(week, actor.today) for week in ("lastweek", "week"))
    boards = registry_of(call.bot).leaderboards
    events = call.bot.matches.events
    async with call.bot.database.report() as tx:
        players = await store.players_a_day(tx, actor.server_id, days)
        games = await store.games_begun(tx, actor.server_id, days[0], days[-1], boards, events)
        played, again = await store.returning(tx, actor.server_id, *weeks)
    title = _("This server, over eight weeks")
    if not any(players):
        return Reply(_("Nobody has finished a game in that time. `!help` starts one."), title)
    back = ngettext(
        "**{again}** of last week's {count} player came back this week.",
        "**{again}** of last week's {count} players came back this week.",
        played,
        again=number(again),
    )
    text = lines(
        ngettext("**{count}** player today.", "**{count}** players today.", players[-1]),
        back if played else _("Nobody played last week."),
    )
    modes = (f"{translated(boards[mode].ladder.title)} · {number(n)}" for mode, n in games.items())
    chart = Trend(_("Players a day"), players, height=260, ends=(day(days[0]), day(days[-1])))
    sections = [(_("Games"), lines(*modes))] if games else []
    return Reply(text, title, sections=sections, attachment=await picture("server", [chart]))


async def setup(bot: Wordspar) -> None:
    await add_feature(bot, Feature(Activity(), controls={"server-stats": server_stats}))
