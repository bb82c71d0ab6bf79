"""The card of `!stats server`."""

from collections import Counter
from datetime import date, timedelta

from bot.db import results
from bot.db.transaction import Transaction
from bot.framework import Context
from bot.matches import scoring
from bot.text.language import _, day, ngettext, number, translated
from bot.ui import Content, lines
from bot.ui.charts import Trend, render_charts
from cogs.events.service import event_services
from cogs.scores import store

_DAYS = 8 * 7


async def server_stats(ctx: Context) -> Content:
    """Show how many members play, what they play, and how many come back."""
    ctx.require_server(_("Here `!stats` shows only your own."))
    ctx.require_game_channel()
    ctx.defer_if_slow()
    days = [ctx.today - timedelta(days=ago) for ago in reversed(range(_DAYS))]
    last_week = scoring.period_days("lastweek", ctx.today)
    this_week = scoring.period_days("week", ctx.today)
    async with ctx.bot.database.report() as tx:
        players = await store.players_a_day(tx, ctx.server_id, days)
        games = await _games_begun(tx, ctx, days[0], days[-1])
        played = await store.players(tx, ctx.server_id, *last_week)
        came_back = played & await store.players(tx, ctx.server_id, *this_week)
    title = _("This server, over eight weeks")
    if not any(players):
        return Content(_("Nobody has finished a game in that time. `!help` starts one."), title)
    back = ngettext(
        "**{again}** of last week's {count} player came back this week.",
        "**{again}** of last week's {count} players came back this week.",
        len(played),
        again=number(len(came_back)),
    )
    text = lines(
        ngettext("**{count}** player today.", "**{count}** players today.", players[-1]),
        back if played else _("Nobody played last week."),
    )
    boards = ctx.bot.registry.leaderboards
    modes = (f"{translated(boards[mode].title)} · {number(n)}" for mode, n in games.items())
    sections = [(_("Games"), lines(*modes))] if games else []
    chart = Trend(_("Players a day"), players, height=260, ends=(day(days[0]), day(days[-1])))
    picture = await render_charts("server", [chart])
    return Content(text, title, sections=sections, attachment=picture)


async def _games_begun(tx: Transaction, ctx: Context, since: date, until: date) -> dict[str, int]:
    """Count games by mode, the most played first. An event is one, however many matches it had."""
    modes = ctx.bot.registry.leaderboards
    games = Counter(await results.games_by_mode(tx, ctx.server_id, since, until, modes))
    for service in event_services(ctx.bot.registry.cogs):
        tally = await service.tally(tx, ctx.server_id, since, until)
        games.subtract(tally.matches)
        games[service.key] = tally.events
    return {mode: count for mode, count in games.most_common() if count > 0}
