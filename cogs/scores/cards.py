"""A page of a leaderboard."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from bot.db.results import Standing
from bot.framework import Context, Leaderboard
from bot.matches import scoring
from bot.text.language import N_, _, translated
from bot.ui import Content, Control, bold_name, button, dotted, lines, menu

PAGE = 10
_SEASONS_OFFERED = 18
PERIOD_NAMES = {
    "today": N_("today"),
    "yesterday": N_("yesterday"),
    "week": N_("this week"),
    "lastweek": N_("last week"),
    "month": N_("this month"),
    "lastmonth": N_("last month"),
    "all": N_("all time"),
}


class Page(NamedTuple):
    """One page of a leaderboard, for a period."""

    board: Leaderboard
    period: str
    standings: Sequence[Standing]
    """Everyone's, on all pages."""
    asked_for: int
    """The number that was asked for, which may be past the last page."""
    season: int
    """The server's present season."""

    @property
    def last(self) -> int:
        return max(ceil(len(self.standings) / PAGE), 1)

    @property
    def number(self) -> int:
        return min(max(self.asked_for, 1), self.last)

    @property
    def rows(self) -> Sequence[Standing]:
        return self.standings[(self.number - 1) * PAGE : self.number * PAGE]


def leaderboard(ctx: Context, page: Page, names: Mapping[int, str], why_absent: str) -> Content:
    """Show a page, and the member's own place. `names` overrules the names in the standings."""
    board, period = page.board, page.period
    rows = [
        f"`#{row.rank}` {bold_name(names.get(row.user_id, row.name))} · {board.score(row, period)}"
        for row in page.rows
    ]
    own = place(board, period, page.standings, ctx.user_id) or why_absent
    if rows and not own:
        own = _("no ranked game in this period")
    numbered = _("Page {page} of {pages}", page=page.number, pages=page.last)
    return Content(
        lines(*rows) or _empty(page),
        dotted(translated(board.title), period_name(board, period, page.season)),
        controls=_controls(ctx, page),
        sections=[(_("Your place"), f"{bold_name(ctx.name)}: {own}")] if own else [],
        footer=dotted(_rule(board, period), numbered if page.last > 1 else ""),
    )


def period_name(board: Leaderboard, period: str, present_season: int) -> str:
    """Name a period. Once a season has ended, "all" is only the present one."""
    if period == "all" and present_season > 1 and board.has_seasons:
        return _("Season {number}", number=present_season)
    season = scoring.season_of(period)
    return _("Season {number}", number=season) if season else _(PERIOD_NAMES[period])


def place(board: Leaderboard, period: str, standings: Sequence[Standing], user_id: int) -> str:
    """Show a member's rank and score, or nothing if they have none."""
    for standing in standings:
        if standing.user_id == user_id:
            score = board.score(standing, period)
            return _(
                "Rank {rank} of {all}, {score}", rank=standing.rank, all=len(standings), score=score
            )
    return ""


def _controls(ctx: Context, page: Page) -> list[Control]:
    owner, key, period = ctx.user_id, page.board.key, page.period
    boards = {each.key: translated(each.title) for each in ctx.bot.registry.leaderboards.values()}
    periods = {
        each: period_name(page.board, each, page.season).capitalize() for each in PERIOD_NAMES
    }
    for season in range(page.season - 1, max(page.season - 1 - _SEASONS_OFFERED, 0), -1):
        periods[scoring.season_period(season)] = _("Season {number}", number=season)
    controls = [
        menu(_("Another leaderboard"), boards, "top-board", owner, period),
        menu(_("Another period"), periods, "top-period", owner, key),
    ]
    if page.number > 1:
        controls.append(button(_("Previous"), "top", owner, key, period, page.number - 1))
    if page.number < page.last:
        controls.append(button(_("Next"), "top", owner, key, period, page.number + 1))
    return [*controls, button(_("My stats"), "stats")]


def _empty(page: Page) -> str:
    board, period = page.board, page.period
    how = translated(board.how_to_join) or _("`!{command}` starts a game.", command=board.key)
    if scoring.season_of(period) and not board.has_seasons:
        return _("This leaderboard runs on from season to season. Choose another period.")
    if period in scoring.PAST_PERIODS and board.has_seasons and page.season > 1:
        return _(
            "This season has no results from then. `!top {board} season {number}` shows the last.",
            board=board.key,
            number=page.season - 1,
        )
    if period in scoring.PAST_PERIODS or scoring.season_of(period):
        return lines(_("Nobody was on this leaderboard."), how)
    return lines(_("Nobody is on this leaderboard yet."), how)


def _rule(board: Leaderboard, period: str) -> str:
    if board.rule:
        return translated(board.rule)
    if not board.rated:
        return _("By points from ranked games")
    return (
        _("By rating")
        if scoring.is_whole_season(period)
        else _("By the rating gained in this period")
    )
