"""The leaderboard of rounds, and their part of `!stats`."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from bot.db import results
from bot.db.results import PastResult
from bot.framework import Context, Leaderboard, StatsSection
from bot.games.secret.rules import ALLOWANCE
from bot.text.language import N_, _, listed, ngettext, number
from bot.ui import lines
from bot.ui.charts import Bars
from cogs.secret.setup import ROUND


class RoundLeaderboard(Leaderboard):
    key = ROUND
    title = N_("Guess the secret")

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        async with ctx.bot.database.report() as tx:
            record = await results.of_member(tx, ctx.server_id, user_id)
        dailies = [
            each.guesses for each in record if each.mode == "daily" and each.won and each.guesses
        ]
        if not played and not dailies:
            return None
        wins = [result for result in played if result.won]
        summary = ngettext(
            "Won {won} of {count} round", "Won {won} of {count} rounds", len(played), won=len(wins)
        )
        if not played:
            summary = ""
        guesses = [*(win.guesses for win in wins if win.guesses), *dailies]
        if not guesses:
            return StatsSection(summary)
        tally, sizes = Counter(guesses), range(1, ALLOWANCE + 1)
        spread = (
            ngettext(
                "{count} win on guess {guess}", "{count} wins on guess {guess}", times, guess=guess
            )
            for guess, times in sorted(tally.items())
        )
        mean = _("Average solo win, with dailies: {mean} guesses", mean=number(fmean(guesses), 1))
        series = {_("Wins"): [tally[size] for size in sizes]}
        chart = Bars(_("Wins by guesses used"), list(map(str, sizes)), series)
        return StatsSection(lines(summary, mean, listed(spread, "unit")), chart)
