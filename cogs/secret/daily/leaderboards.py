"""The daily's three leaderboards, and its part of `!stats`."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta

from bot.db.results import PastResult, Standing
from bot.framework import Context, Leaderboard, StatsSection
from bot.matches import scoring
from bot.text.language import N_, _, ngettext, number
from bot.ui import lines
from bot.ui.charts import Days, Trend
from cogs.secret.daily.crowns import MONTH, POINTS, SKILL, WEEK
from cogs.secret.daily.scores import DailyScoreService, least_dailies
from cogs.secret.daily.store.days import DAILY

_TITLES = {
    (WEEK, POINTS): N_("👑 Most points of a week: ×{times}"),
    (WEEK, SKILL): N_("👑 Best play of a week: ×{times}"),
    (MONTH, POINTS): N_("👑 Most points of a month: ×{times}"),
    (MONTH, SKILL): N_("👑 Best play of a month: ×{times}"),
}
_DAYS_DRAWN, _DAILIES_DRAWN = 14, 30


class DailyLeaderboard(Leaderboard):
    key = DAILY
    title = N_("The daily")

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        solved, excused = await DailyScoreService(ctx.bot.database).calendar(ctx, user_id)
        if not solved:
            return None
        current, best = scoring.streak(solved, ctx.today, excused)
        drawn = [ctx.today - timedelta(days=ago) for ago in reversed(range(_DAYS_DRAWN))]
        missed = [
            day for day in drawn if not solved.get(day) and (day in solved or day < ctx.today)
        ]
        spared = [day for day in missed if _was_forgiven(day, solved, excused)]
        forgiven = ngettext(
            "{count} miss forgiven in the last two weeks",
            "{count} misses forgiven in the last two weeks",
            len(spared),
        )
        text = lines(
            _("Solved {solved} of {tried}", solved=sum(solved.values()), tried=len(solved)),
            ngettext(
                "Streak: {count} day (best {best})",
                "Streak: {count} days (best {best})",
                current,
                best=best,
            ),
            forgiven if spared else "",
        )
        chart = Days(
            ngettext("Daily streak: {count} day", "Daily streak: {count} days", current),
            [str(day.day) for day in drawn],
            [solved.get(day) for day in drawn],
            forgiven=list(map(drawn.index, spared)),
        )
        return StatsSection(text, chart)


class SkillLeaderboard(Leaderboard):
    key = "skill"
    title = N_("Skill in the daily")
    rule = N_("By guesses wasted in a daily, compared with perfect play. Luck does not count")
    how_to_join = N_("A `!daily` played without Cross off counts here.")

    async def standings(self, ctx: Context, period: str) -> list[Standing]:
        return await DailyScoreService(ctx.bot.database).by_skill(ctx, period)

    def value(self, standing: Standing, period: str) -> float:
        return standing.points / 100

    def has_scored(self, standing: Standing) -> bool:
        return True

    def score(self, standing: Standing, period: str) -> str:
        return _("{guesses} wasted", guesses=number(self.value(standing, period), 2))

    async def why_absent(self, ctx: Context, period: str) -> str:
        return ngettext(
            "{played} of {count} unassisted daily",
            "{played} of {count} unassisted dailies",
            least_dailies(period),
            played=await DailyScoreService(ctx.bot.database).count_unassisted(ctx, period),
        )

    async def stats(
        self, ctx: Context, user_id: int, played: Sequence[PastResult]
    ) -> StatsSection | None:
        grades, titles = await DailyScoreService(ctx.bot.database).history(ctx, user_id)
        unaided = [round(grade.wasted, 1) for grade in grades if not grade.aided]
        won = Counter((title.period, title.kind) for title in titles)
        rows = [_(label, times=won[key]) for key, label in _TITLES.items() if won[key]]
        if unaided:
            mean = number(sum(grade.wasted for grade in grades) / len(unaided), 2)
            rows.insert(0, _("Wasted guesses: {mean} a daily", mean=mean))
        chart = Trend(_("Wasted guesses"), unaided[-_DAILIES_DRAWN:]) if len(unaided) > 1 else None
        return StatsSection(lines(*rows), chart) if rows else None


class StreakLeaderboard(Leaderboard):
    key = "streak"
    has_seasons = False
    title = N_("Daily streaks")
    rule = N_("By dailies solved in a row. Every seventh earns a forgiven miss")
    how_to_join = N_("Solve a `!daily` to start a streak.")

    async def standings(self, ctx: Context, period: str) -> list[Standing]:
        return await DailyScoreService(ctx.bot.database).by_streak(ctx, period)

    def score(self, standing: Standing, period: str) -> str:
        return ngettext("{count} day", "{count} days", standing.points)

    async def why_absent(self, ctx: Context, period: str) -> str:
        return _("no streak")


def _was_forgiven(day: date, solved: Mapping[date, bool], excused: Collection[date]) -> bool:
    """Say whether a streak outlived a day that was missed."""
    return bool(scoring.streak({**solved, day: False}, day, excused).current)
